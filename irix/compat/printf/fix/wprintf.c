#include "../format.h"
#include "compat.h"
#include "variadic.h"

#include <errno.h>
#include <stdio.h>
#include <wchar.h>

static bool write_buffer(struct sink *sink) {
  size_t count = sink->used;
  sink->used = 0;
  for (size_t i = 0; i < count; i++)
    if (fputwc(((wchar_t *)sink->buffer)[i], sink->context) == WEOF)
      return false;
  return true;
}

static int print_to_file(FILE *file, const wchar_t *format, va_list list) {
  wchar_t buffer[64];
  struct sink sink = {.buffer = (char *)buffer,
                      .capacity = sizeof buffer / sizeof *buffer,
                      .wide = true,
                      .drain = write_buffer,
                      .context = file};
  flockfile(file);
  int result = __xtc_format(&sink, wide_text(format), list);
  bool written = write_buffer(&sink);
  funlockfile(file);
  return written ? result : -1;
}

// Unlike snprintf, swprintf fails when the output does not fit.
static int print_to_string(wchar_t *buffer, size_t size, const wchar_t *format, va_list list) {
  if (!size)
    return xtc_fail(EOVERFLOW);
  struct sink sink = {.buffer = (char *)buffer, .capacity = size - 1, .wide = true};
  int result = __xtc_format(&sink, wide_text(format), list);
  buffer[sink.used] = 0;
  return sink.total >= size ? xtc_fail(EOVERFLOW) : result;
}

XTC_API int vfwprintf(FILE *file, const wchar_t *format, va_list list) {
  return print_to_file(file, format, list);
}

XTC_API int vwprintf(const wchar_t *format, va_list list) {
  return print_to_file(stdout, format, list);
}

XTC_API int vswprintf(wchar_t *buffer, size_t size, const wchar_t *format, va_list list) {
  return print_to_string(buffer, size, format, list);
}

XTC_API int fwprintf(FILE *file, const wchar_t *format, ...) {
  FORWARD(format, print_to_file(file, format, list));
}

XTC_API int wprintf(const wchar_t *format, ...) {
  FORWARD(format, print_to_file(stdout, format, list));
}

XTC_API int swprintf(wchar_t *buffer, size_t size, const wchar_t *format, ...) {
  FORWARD(format, print_to_string(buffer, size, format, list));
}
