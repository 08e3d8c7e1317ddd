// The printf family.
#include <alloca.h>
#include <stdint.h>
#include <wchar.h>

#include "format.h"
#include "multibyte.h"
#include "serve.h"

SERVE(int, vfprintf, FILE *stream, const char *text, va_list arguments) {
  Sink sink{.stream = stream};
  flockfile(stream);
  format(sink, text, arguments);
  funlockfile(stream);
  return sink.failed ? -1 : sink.count;
}

SERVE(int, vprintf, const char *text, va_list arguments) {
  return serve_vfprintf(standardOutput(), text, arguments);
}

/// Returns what it wrote, where C99 returns what it needed.
SERVE(int, vsnprintf, char *buffer, size_t size, const char *text, va_list arguments) {
  if (size == 0)
    return -1;
  Sink sink{.buffer = buffer, .room = size - 1};
  format(sink, text, arguments);
  size_t written = sink.count < sink.room ? sink.count : sink.room;
  buffer[written] = '\0';
  return written;
}

SERVE(int, vsprintf, char *buffer, const char *text, va_list arguments) {
  return serve_vsnprintf(buffer, SIZE_MAX, text, arguments);
}

SERVE_VARIADIC(int, printf, const char *text, ...) {
  WITH_ARGUMENTS(text, serve_vprintf(text, arguments));
}

SERVE_VARIADIC(int, fprintf, irix_FILE *stream, const char *text, ...) {
  WITH_ARGUMENTS(text, serve_vfprintf(toHost(stream), text, arguments));
}

SERVE_VARIADIC(int, sprintf, char *buffer, const char *text, ...) {
  WITH_ARGUMENTS(text, serve_vsprintf(buffer, text, arguments));
}

SERVE_VARIADIC(int, snprintf, char *buffer, size_t size, const char *text, ...) {
  WITH_ARGUMENTS(text, serve_vsnprintf(buffer, size, text, arguments));
}

static int printWide(wchar_t *buffer, size_t size, const wchar_t *wide, va_list arguments) {
  size_t length = wcslen(wide) + 1;
  char *text = static_cast<char *>(alloca(length));
  if (size == 0 || narrow(text, &wide, length) == SIZE_MAX)
    return -1;
  // The bytes go into the caller's buffer, and are widened from the end.
  Sink sink{.buffer = reinterpret_cast<char *>(buffer), .room = size - 1};
  format(sink, text, arguments);
  size_t written = sink.count < sink.room ? sink.count : sink.room;
  buffer[written] = 0;
  for (size_t i = written; i--;)
    buffer[i] = sink.buffer[i];
  return written == sink.count ? written : -1;
}

SERVE_VARIADIC(int, swprintf, wchar_t *buffer, size_t size, const wchar_t *text, ...) {
  WITH_ARGUMENTS(text, printWide(buffer, size, text, arguments));
}
