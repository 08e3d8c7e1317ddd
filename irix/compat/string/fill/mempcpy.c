#include "compat.h"

#include <string.h>

XTC_API void *mempcpy(void *to, const void *from, size_t size) {
  return (char *)memcpy(to, from, size) + size;
}
