#include "../scan.h"
#include "compat.h"
#include "variadic.h"

#include <stdio.h>
#include <wchar.h>

static int read_wide(void *file) {
  wint_t c = fgetwc(file);
  return c == WEOF ? END : (int)c;
}

static int scan_file(FILE *file, const wchar_t *format, va_list list) {
  struct source source = {.text.wide = true, .read = read_wide, .stream = file, .limit = SIZE_MAX};
  flockfile(file);
  int result = __xtc_scan(&source, wide_text(format), list);
  if (source.has_ahead && source.ahead != END)
    ungetwc(source.ahead, file);
  funlockfile(file);
  return result;
}

static int scan_string(const wchar_t *string, const wchar_t *format, va_list list) {
  struct source source = string_source(wide_text(string));
  return __xtc_scan(&source, wide_text(format), list);
}

XTC_API int vfwscanf(FILE *file, const wchar_t *format, va_list list) {
  return scan_file(file, format, list);
}

XTC_API int vwscanf(const wchar_t *format, va_list list) { return scan_file(stdin, format, list); }

XTC_API int vswscanf(const wchar_t *string, const wchar_t *format, va_list list) {
  return scan_string(string, format, list);
}

XTC_API int fwscanf(FILE *file, const wchar_t *format, ...) {
  FORWARD(format, scan_file(file, format, list));
}

XTC_API int wscanf(const wchar_t *format, ...) { FORWARD(format, scan_file(stdin, format, list)); }

XTC_API int swscanf(const wchar_t *string, const wchar_t *format, ...) {
  FORWARD(format, scan_string(string, format, list));
}
