// SGI's strncat reads one byte more than it is allowed to, which may be on an unmapped page.
#include "compat.h"

#include <string.h>

XTC_API char *strncat(char *to, const char *from, size_t most) {
  char *end = to + strlen(to);
  while (most-- && *from)
    *end++ = *from++;
  *end = '\0';
  return to;
}
