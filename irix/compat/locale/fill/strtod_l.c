// No IRIX has any of these.
#include "compat.h"
#include "number.h"
#include "regions.h"

#include <stdlib.h>

#pragma clang diagnostic ignored "-Wunused-parameter" // integers are alike in every locale

XTC_API float strtof_l(const char *s, char **end, locale_t locale) {
  return __xtc_parse_real(narrow_text(s), end, SINGLE, radix_of(locale)).as_float;
}

XTC_API double strtod_l(const char *s, char **end, locale_t locale) {
  return __xtc_parse_real(narrow_text(s), end, DOUBLE, radix_of(locale)).as_double;
}

XTC_API long double strtold_l(const char *s, char **end, locale_t locale) {
  return __xtc_parse_real(narrow_text(s), end, EXTENDED, radix_of(locale)).as_long_double;
}

XTC_API long strtol_l(const char *s, char **end, int base, locale_t locale) {
  return __xtc_clamp_signed(__xtc_parse_integer(narrow_text(s), end, base), LONG_MAX);
}

XTC_API unsigned long strtoul_l(const char *s, char **end, int base, locale_t locale) {
  return __xtc_clamp_unsigned(__xtc_parse_integer(narrow_text(s), end, base), ULONG_MAX);
}

XTC_API long long strtoll_l(const char *s, char **end, int base, locale_t locale) {
  return __xtc_clamp_signed(__xtc_parse_integer(narrow_text(s), end, base), LLONG_MAX);
}

XTC_API unsigned long long strtoull_l(const char *s, char **end, int base, locale_t locale) {
  return __xtc_clamp_unsigned(__xtc_parse_integer(narrow_text(s), end, base), ULLONG_MAX);
}
