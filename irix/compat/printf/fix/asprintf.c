#include "../format.h"
#include "compat.h"
#include "variadic.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static bool grow(struct sink *sink) {
  size_t capacity = 2 * sink->capacity + 63;
  char *buffer = sink->capacity < SIZE_MAX / 4 ? realloc(sink->buffer, capacity + 1) : NULL;
  if (!buffer) {
    __xtc_set_errno(ENOMEM);
    return false;
  }
  sink->buffer = buffer;
  sink->capacity = capacity;
  return true;
}

static int print(char **string, const char *format, va_list list) {
  struct sink sink = {.drain = grow};
  int result = grow(&sink) ? __xtc_format(&sink, narrow_text(format), list) : -1;
  if (result < 0)
    free(sink.buffer);
  else
    sink.buffer[sink.used] = 0;
  *string = result < 0 ? NULL : sink.buffer;
  return result;
}

XTC_API int vasprintf(char **string, const char *format, va_list list) {
  return print(string, format, list);
}

XTC_API int asprintf(char **string, const char *format, ...) {
  FORWARD(format, print(string, format, list));
}
