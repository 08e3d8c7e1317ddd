#include "compat.h"

#include <string.h>

XTC_API char *stpncpy(char *to, const char *from, size_t size) {
  return strncpy(to, from, size) + strnlen(from, size);
}
