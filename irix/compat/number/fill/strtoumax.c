#include "compat.h"
#include "number.h"

#include <inttypes.h>

XTC_API uintmax_t strtoumax(const char *string, char **end, int base) {
  return __xtc_clamp_unsigned(__xtc_parse_integer(narrow_text(string), end, base), UINTMAX_MAX);
}
