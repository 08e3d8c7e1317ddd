#include "../format.h"
#include "compat.h"
#include "variadic.h"

#include <stdio.h>
#include <unistd.h>

static bool write_buffer(struct sink *sink) {
  for (const char *next = sink->buffer; sink->used;) {
    ssize_t written = write(*(int *)sink->context, next, sink->used);
    if (written < 0) {
      sink->used = 0;
      return false;
    }
    next += written;
    sink->used -= written;
  }
  return true;
}

static int print(int fd, const char *format, va_list list) {
  char buffer[512];
  struct sink sink = {
      .buffer = buffer, .capacity = sizeof buffer, .drain = write_buffer, .context = &fd};
  int result = __xtc_format(&sink, narrow_text(format), list);
  return write_buffer(&sink) ? result : -1;
}

XTC_API int vdprintf(int fd, const char *format, va_list list) { return print(fd, format, list); }

XTC_API int dprintf(int fd, const char *format, ...) { FORWARD(format, print(fd, format, list)); }
