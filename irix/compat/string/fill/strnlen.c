#include "compat.h"

#include <string.h>

XTC_API size_t strnlen(const char *string, size_t limit) {
  size_t length = 0;
  while (length < limit && string[length])
    length++;
  return length;
}
