#include "compat.h"
#include "number.h"

#include <wchar.h>

XTC_API long long wcstoll(const wchar_t *string, wchar_t **end, int base) {
  return __xtc_clamp_signed(__xtc_parse_integer(wide_text(string), end, base), LLONG_MAX);
}
