#include "../format.h"
#include "compat.h"
#include "variadic.h"

#include <stdio.h>

static int print(char *buffer, size_t size, const char *format, va_list list) {
  struct sink sink = {.buffer = buffer, .capacity = size ? size - 1 : 0};
  int result = __xtc_format(&sink, narrow_text(format), list);
  if (size)
    buffer[sink.used] = 0;
  return result;
}

XTC_API int vsnprintf(char *buffer, size_t size, const char *format, va_list list) {
  return print(buffer, size, format, list);
}

XTC_API int vsprintf(char *buffer, const char *format, va_list list) {
  return print(buffer, SIZE_MAX, format, list);
}

XTC_API int snprintf(char *buffer, size_t size, const char *format, ...) {
  FORWARD(format, print(buffer, size, format, list));
}

XTC_API int sprintf(char *buffer, const char *format, ...) {
  FORWARD(format, print(buffer, SIZE_MAX, format, list));
}

// Programs that know IRIX call this for C99's result, and then use C99's formats.
XTC_API __typeof__(vsnprintf) _xpg5_vsnprintf __attribute__((alias("vsnprintf")));
