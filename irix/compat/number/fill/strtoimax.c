#include "compat.h"
#include "number.h"

#include <inttypes.h>

XTC_API intmax_t strtoimax(const char *string, char **end, int base) {
  return __xtc_clamp_signed(__xtc_parse_integer(narrow_text(string), end, base), INTMAX_MAX);
}
