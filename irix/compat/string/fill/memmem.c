#include "compat.h"

#include <string.h>

XTC_API void *memmem(const void *haystack, size_t size, const void *needle, size_t length) {
  if (!length)
    return (void *)haystack;
  if (length > size)
    return NULL;
  const char *at = haystack, *end = at + (size - length) + 1;
  for (; at < end && (at = memchr(at, *(const char *)needle, end - at)); at++)
    if (!memcmp(at, needle, length))
      return (void *)at;
  return NULL;
}
