#include "../format.h"
#include "compat.h"
#include "variadic.h"

#include <stdio.h>

static bool write_buffer(struct sink *sink) {
  size_t count = sink->used;
  sink->used = 0;
  return !count || fwrite(sink->buffer, 1, count, sink->context) == count;
}

static int print(FILE *file, const char *format, va_list list) {
  // Also keeps a short message to an unbuffered stream in one write.
  char buffer[512];
  struct sink sink = {
      .buffer = buffer, .capacity = sizeof buffer, .drain = write_buffer, .context = file};
  flockfile(file);
  int result = __xtc_format(&sink, narrow_text(format), list);
  bool written = write_buffer(&sink);
  funlockfile(file);
  return written ? result : -1;
}

XTC_API int vfprintf(FILE *file, const char *format, va_list list) {
  return print(file, format, list);
}

XTC_API int vprintf(const char *format, va_list list) { return print(stdout, format, list); }

XTC_API int fprintf(FILE *file, const char *format, ...) {
  FORWARD(format, print(file, format, list));
}

XTC_API int printf(const char *format, ...) { FORWARD(format, print(stdout, format, list)); }
