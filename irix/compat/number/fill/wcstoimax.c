#include "compat.h"
#include "number.h"

#include <inttypes.h>

XTC_API intmax_t wcstoimax(const wchar_t *string, wchar_t **end, int base) {
  return __xtc_clamp_signed(__xtc_parse_integer(wide_text(string), end, base), INTMAX_MAX);
}
