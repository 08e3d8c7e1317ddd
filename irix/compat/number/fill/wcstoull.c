#include "compat.h"
#include "number.h"

#include <wchar.h>

XTC_API unsigned long long wcstoull(const wchar_t *string, wchar_t **end, int base) {
  return __xtc_clamp_unsigned(__xtc_parse_integer(wide_text(string), end, base), ULLONG_MAX);
}
