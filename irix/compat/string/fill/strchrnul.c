#include "compat.h"

#include <string.h>

XTC_API char *strchrnul(const char *string, int c) {
  while (*string && *string != (char)c)
    string++;
  return (char *)string;
}
