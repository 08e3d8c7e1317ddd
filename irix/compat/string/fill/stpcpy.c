#include "compat.h"

#include <string.h>

XTC_API char *stpcpy(char *to, const char *from) {
  size_t length = strlen(from);
  memcpy(to, from, length + 1);
  return to + length;
}
