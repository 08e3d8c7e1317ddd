// No IRIX has any of these.
#include "compat.h"
#include "number.h"

#include <stdlib.h>

#pragma clang diagnostic ignored "-Wunused-parameter" // a locale can only be "C"

XTC_API float strtof_l(const char *s, char **end, locale_t locale) {
  return __xtc_parse_real(narrow_text(s), end, SINGLE, '.').as_float;
}

XTC_API double strtod_l(const char *s, char **end, locale_t locale) {
  return __xtc_parse_real(narrow_text(s), end, DOUBLE, '.').as_double;
}

XTC_API long double strtold_l(const char *s, char **end, locale_t locale) {
  return __xtc_parse_real(narrow_text(s), end, DOUBLE, '.').as_double;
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
