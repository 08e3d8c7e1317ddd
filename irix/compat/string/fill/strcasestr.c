#include "compat.h"

#include <string.h>
#include <strings.h>

XTC_API char *strcasestr(const char *haystack, const char *needle) {
  size_t length = strlen(needle);
  for (; strncasecmp(haystack, needle, length); haystack++)
    if (!*haystack)
      return NULL;
  return (char *)haystack;
}
