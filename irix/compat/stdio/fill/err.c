#include "compat.h"

#include <err.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void complain(bool with_error, const char *format, va_list list) {
  int error = __xtc_errno();
  fprintf(stderr, "%s: ", getprogname());
  if (format)
    vfprintf(stderr, format, list);
  fprintf(stderr, "%s%s\n", format && with_error ? ": " : "", with_error ? strerror(error) : "");
  __xtc_set_errno(error);
}

#define COMPLAIN(with_error)                                                                       \
  va_list list;                                                                                    \
  va_start(list, format);                                                                          \
  complain(with_error, format, list);                                                              \
  va_end(list)

XTC_API void vwarn(const char *format, va_list list) { complain(true, format, list); }
XTC_API void vwarnx(const char *format, va_list list) { complain(false, format, list); }
XTC_API void warn(const char *format, ...) { COMPLAIN(true); }
XTC_API void warnx(const char *format, ...) { COMPLAIN(false); }

XTC_API void verr(int status, const char *format, va_list list) {
  complain(true, format, list);
  exit(status);
}

XTC_API void verrx(int status, const char *format, va_list list) {
  complain(false, format, list);
  exit(status);
}

XTC_API void err(int status, const char *format, ...) {
  COMPLAIN(true);
  exit(status);
}

XTC_API void errx(int status, const char *format, ...) {
  COMPLAIN(false);
  exit(status);
}
