#include "compat.h"
#include "number.h"

#include <inttypes.h>

XTC_API uintmax_t wcstoumax(const wchar_t *string, wchar_t **end, int base) {
  return __xtc_clamp_unsigned(__xtc_parse_integer(wide_text(string), end, base), UINTMAX_MAX);
}
