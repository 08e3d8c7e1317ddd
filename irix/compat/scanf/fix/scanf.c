#include "../scan.h"
#include "compat.h"
#include "variadic.h"

#include <stdio.h>

static int read_byte(void *file) {
  int c = fgetc(file);
  return c == EOF ? END : c;
}

static int scan_file(FILE *file, const char *format, va_list list) {
  struct source source = {.read = read_byte, .stream = file, .limit = SIZE_MAX};
  flockfile(file);
  int result = __xtc_scan(&source, narrow_text(format), list);
  if (source.has_ahead && source.ahead != END)
    ungetc(source.ahead, file);
  funlockfile(file);
  return result;
}

static int scan_string(const char *string, const char *format, va_list list) {
  struct source source = string_source(narrow_text(string));
  return __xtc_scan(&source, narrow_text(format), list);
}

XTC_API int vfscanf(FILE *file, const char *format, va_list list) {
  return scan_file(file, format, list);
}

XTC_API int vscanf(const char *format, va_list list) { return scan_file(stdin, format, list); }

XTC_API int vsscanf(const char *string, const char *format, va_list list) {
  return scan_string(string, format, list);
}

XTC_API int fscanf(FILE *file, const char *format, ...) {
  FORWARD(format, scan_file(file, format, list));
}

XTC_API int scanf(const char *format, ...) { FORWARD(format, scan_file(stdin, format, list)); }

XTC_API int sscanf(const char *string, const char *format, ...) {
  FORWARD(format, scan_string(string, format, list));
}
