// What a parser reads: a string or a stream, with the one character of look-ahead that ungetc
// allows.
#pragma once

#include "text.h"

#include <stdint.h>
#include <wctype.h>

enum { END = -1 };

struct source {
  struct text text;
  int (*read)(void *stream); // if set, takes the place of text
  void *stream;
  int ahead;
  bool has_ahead;
  size_t consumed;
  size_t limit;    // the field ends when this many are consumed
  size_t accepted; // how many were consumed at the end of the longest well-formed number
};

static inline struct source string_source(struct text text) {
  return (struct source){.text = text, .limit = SIZE_MAX};
}

int __xtc_peek(struct source *source);

// Consumes the character that was just peeked at.
static inline void advance(struct source *source) {
  source->has_ahead = false;
  source->consumed++;
}

// Consumes the next character if it is this one, in either case.
bool __xtc_take(struct source *source, int lower);
bool __xtc_take_sign(struct source *source); // true for a minus
void __xtc_skip_space(struct source *source);

static inline bool is_source_space(const struct source *source, int c) {
  return is_space(c) || (source->text.wide && c > 0x7f && iswspace(c));
}

// The value of a digit in any base up to 36; 36 for anything else.
static inline int digit_value(int c) {
  c = to_lower(c);
  return is_digit(c) ? c - '0' : c >= 'a' && c <= 'z' ? c - 'a' + 10 : 36;
}
