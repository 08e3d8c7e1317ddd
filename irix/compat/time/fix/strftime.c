#include "compat.h"
#include "current-locale.h"
#include "format-time.h"

#include <locale.h>
#include <string.h>
#include <wchar.h>

static bool is_c_locale(void) {
  return __xtc_uses_c_locale() || !strcmp(setlocale(LC_TIME, NULL), "C");
}

XTC_API size_t strftime(char *buffer, size_t size, const char *format, const struct tm *tm) {
  return __xtc_format_time(buffer, size, narrow_text(format), tm, is_c_locale());
}

XTC_API size_t wcsftime(wchar_t *buffer, size_t size, const wchar_t *format, const struct tm *tm) {
  return __xtc_format_time(buffer, size, wide_text(format), tm, is_c_locale());
}
