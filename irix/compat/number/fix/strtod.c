// IRIX's strtod knows no hexadecimal, inf or nan.
#include "compat.h"
#include "current-locale.h"
#include "number.h"

#include <stdlib.h>
#include <wchar.h>

static float to_float(struct text text, void *end) {
  return __xtc_parse_real(text, end, SINGLE, __xtc_radix()).as_float;
}

static double to_double(struct text text, void *end) {
  return __xtc_parse_real(text, end, DOUBLE, __xtc_radix()).as_double;
}

static long double to_long_double(struct text text, void *end) {
  return __xtc_parse_real(text, end, EXTENDED, __xtc_radix()).as_long_double;
}

XTC_API double(atof)(const char *s) { return to_double(narrow_text(s), NULL); }
XTC_API float strtof(const char *s, char **end) { return to_float(narrow_text(s), end); }
XTC_API double strtod(const char *s, char **end) { return to_double(narrow_text(s), end); }
XTC_API long double strtold(const char *s, char **end) {
  return to_long_double(narrow_text(s), end);
}

XTC_API float wcstof(const wchar_t *s, wchar_t **end) { return to_float(wide_text(s), end); }
XTC_API double wcstod(const wchar_t *s, wchar_t **end) { return to_double(wide_text(s), end); }
XTC_API long double wcstold(const wchar_t *s, wchar_t **end) {
  return to_long_double(wide_text(s), end);
}
