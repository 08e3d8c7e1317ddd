#include "compat.h"
#include "multibyte.h"
#include "scan.h"
#include "sink.h"

#include <errno.h>
#include <stdlib.h>

static bool in_set(struct text set, int c) {
  bool wanted = !text_take(&set, '^');
  int previous = END;
  for (int member; (member = text_next(&set)) != ']' || previous == END; previous = member) {
    int last = text_peek(set);
    bool range = member == '-' && previous != END && last != ']' && previous <= last;
    if (range ? c >= previous && c <= last : c == member)
      return wanted;
  }
  return !wanted;
}

static bool belongs(const struct source *source, const struct field *field, int c) {
  if (c == END)
    return false;
  if (field->conversion == '[')
    return in_set(field->set, c);
  return field->conversion == 'c' || !is_source_space(source, c);
}

static bool grow(struct sink *sink) {
  size_t capacity = 2 * sink->capacity + 32;
  char *buffer =
      capacity < SIZE_MAX / 16 ? realloc(sink->buffer, capacity * unit_size(sink->wide)) : NULL;
  if (!buffer) {
    __xtc_set_errno(ENOMEM);
    return false;
  }
  sink->buffer = buffer;
  sink->capacity = capacity;
  return true;
}

// Stores one unit of input in the target's width. Returns whether it ended a character.
static bool store(struct sink *sink, bool from_wide, int c, mbstate_t *state) {
  char bytes[MAX_CHARACTER_BYTES] = {(char)c};
  wchar_t wide;
  size_t length = 1;
  if (from_wide == sink->wide)
    __xtc_repeat(sink, c, 1);
  else if (from_wide && (length = __xtc_wcrtomb(bytes, c, state)) != INVALID)
    __xtc_put(sink, bytes, length);
  else if (!from_wide && (length = __xtc_mbrtowc(&wide, bytes, 1, state)) < INCOMPLETE)
    __xtc_put(sink, &wide, 1);
  sink->failed |= length == INVALID;
  return length != INCOMPLETE;
}

enum outcome __xtc_scan_characters(struct source *source, const struct field *field) {
  struct sink sink = {.wide = field->length == LENGTH_L};
  if (field->target && field->allocate) {
    sink.drain = grow;
  } else if (field->target) {
    sink.buffer = field->target;
    sink.capacity = SIZE_MAX;
  }

  bool exact = field->conversion == 'c';
  size_t width = field->width > 0 ? (size_t)field->width : exact ? 1 : SIZE_MAX, count = 0;
  mbstate_t state = {0};
  bool whole = true;
  for (int c; count < width && !sink.failed && belongs(source, field, c = __xtc_peek(source));) {
    advance(source);
    whole = store(&sink, source->text.wide, c, &state);
    count += whole;
  }
  if (!whole)
    __xtc_sink_fail(&sink, EILSEQ);
  if (count && !exact)
    __xtc_repeat(&sink, 0, 1);

  enum outcome outcome = sink.failed ? NO_INPUT : count < (exact ? width : 1) ? MISMATCH : MATCHED;
  if (sink.drain && outcome == MATCHED)
    *(void **)field->target = sink.buffer;
  else if (sink.drain)
    free(sink.buffer);
  return outcome;
}
