#include "sink.h"
#include "compat.h"
#include "multibyte.h"

#include <string.h>

void __xtc_sink_fail(struct sink *sink, int error) {
  sink->failed = true;
  __xtc_set_errno(error);
}

// How many of the wanted units can be stored now.
static size_t room_for(struct sink *sink, size_t wanted) {
  if (wanted && sink->used == sink->capacity && sink->drain && !sink->failed)
    sink->failed = !sink->drain(sink);
  size_t room = sink->capacity - sink->used;
  return room < wanted ? room : wanted;
}

void __xtc_put(struct sink *sink, const void *units, size_t count) {
  size_t size = unit_size(sink->wide);
  sink->total += count;
  for (size_t n; (n = room_for(sink, count)); count -= n) {
    memcpy(sink->buffer + sink->used * size, units, n * size);
    sink->used += n;
    units = (const char *)units + n * size;
  }
}

void __xtc_repeat_slowly(struct sink *sink, int unit, size_t count) {
  sink->total += count;
  for (; room_for(sink, count); count--) {
    if (sink->wide)
      ((wchar_t *)sink->buffer)[sink->used++] = unit;
    else
      sink->buffer[sink->used++] = (char)unit;
  }
}

void __xtc_put_ascii(struct sink *sink, const char *ascii, size_t count) {
  if (!sink->wide) {
    __xtc_put(sink, ascii, count);
    return;
  }
  while (count--)
    __xtc_repeat(sink, *ascii++, 1);
}

void __xtc_put_literal(struct sink *sink, struct text *format) {
  const char *start = format->at;
  size_t count = 0;
  for (int c; (c = text_peek(*format)) && c != '%'; count++)
    text_next(format);
  if (format->wide == sink->wide)
    __xtc_put(sink, start, count);
  else
    __xtc_put_string(sink, (struct text){start, format->wide}, count);
}

static void put_narrowed(struct sink *sink, const wchar_t *string, size_t limit) {
  mbstate_t state = {0};
  for (; limit && *string; string++) {
    char bytes[MAX_CHARACTER_BYTES];
    size_t length = __xtc_wcrtomb(bytes, *string, &state);
    if (length == INVALID)
      sink->failed = true;
    if (sink->failed || length > limit)
      return;
    __xtc_put(sink, bytes, length);
    limit -= length;
  }
}

static void put_widened(struct sink *sink, const char *string, size_t limit) {
  mbstate_t state = {0};
  while (limit) {
    wchar_t wide;
    size_t length = __xtc_mbrtowc(&wide, string++, 1, &state);
    if (length == INVALID)
      sink->failed = true;
    if (sink->failed || length == 0)
      return;
    if (length != INCOMPLETE) {
      __xtc_put(sink, &wide, 1);
      limit--;
    }
  }
}

void __xtc_put_string(struct sink *sink, struct text string, size_t limit) {
  if (string.wide == sink->wide) {
    size_t count = 0;
    for (struct text rest = string; count < limit && text_next(&rest);)
      count++;
    __xtc_put(sink, string.at, count);
  } else if (string.wide) {
    put_narrowed(sink, (const wchar_t *)string.at, limit);
  } else {
    put_widened(sink, string.at, limit);
  }
}
