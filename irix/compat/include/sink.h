// Where formatted output goes: a buffer of bytes or wide characters, emptied as it fills.
#pragma once

#include "text.h"

struct sink {
  char *buffer;
  size_t capacity, used; // in units
  bool wide;
  // Makes room in a full buffer, or sets errno and returns false. If null, the excess is dropped.
  bool (*drain)(struct sink *);
  void *context;
  unsigned long long total; // units offered, dropped ones included
  bool failed;
};

// Appends units of the sink's own width.
void __xtc_put(struct sink *sink, const void *units, size_t count);
void __xtc_put_ascii(struct sink *sink, const char *ascii, size_t count);
void __xtc_repeat_slowly(struct sink *sink, int unit, size_t count);

// Most fields have no padding.
static inline void __xtc_repeat(struct sink *sink, int unit, size_t count) {
  if (count)
    __xtc_repeat_slowly(sink, unit, count);
}

// Copies the format's text up to the next % or its end.
void __xtc_put_literal(struct sink *sink, struct text *format);

// Appends as many whole characters as fit in limit units, converted to the sink's width.
void __xtc_put_string(struct sink *sink, struct text string, size_t limit);

// Marks the sink as failed, and sets errno.
void __xtc_sink_fail(struct sink *sink, int error);
