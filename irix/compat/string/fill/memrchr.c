#include "compat.h"

#include <string.h>

XTC_API void *memrchr(const void *memory, int c, size_t size) {
  const unsigned char *bytes = memory;
  while (size--)
    if (bytes[size] == (unsigned char)c)
      return (void *)(bytes + size);
  return NULL;
}
