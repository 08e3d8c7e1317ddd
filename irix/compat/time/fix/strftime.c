#include "compat.h"
#include "current-locale.h"
#include "format-time.h"

#include <locale.h>
#include <string.h>
#include <wchar.h>

XTC_LIBC(setlocale);

static locale_t current(void) {
  return __xtc_conventions(LC_TIME) ?: strcmp(libc_setlocale(LC_TIME, NULL), "C") ? NULL : C_LOCALE;
}

XTC_API size_t strftime(char *buffer, size_t size, const char *format, const struct tm *tm) {
  return __xtc_format_time(buffer, size, narrow_text(format), tm, current());
}

XTC_API size_t wcsftime(wchar_t *buffer, size_t size, const wchar_t *format, const struct tm *tm) {
  return __xtc_format_time(buffer, size, wide_text(format), tm, current());
}
