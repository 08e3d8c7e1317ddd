// A cursor over a narrow or a wide string, so that one parser serves both.
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

struct text {
  const char *at;
  bool wide;
};

static inline struct text narrow_text(const char *string) { return (struct text){string, false}; }

static inline struct text wide_text(const wchar_t *string) {
  return (struct text){(const char *)string, true};
}

static inline size_t unit_size(bool wide) { return wide ? sizeof(wchar_t) : 1; }

static inline int text_peek(struct text text) {
  return text.wide ? *(const wchar_t *)text.at : (unsigned char)*text.at;
}

static inline int text_next(struct text *text) {
  int c = text_peek(*text);
  text->at += unit_size(text->wide);
  return c;
}

static inline bool text_take(struct text *text, int c) {
  if (text_peek(*text) != c)
    return false;
  text_next(text);
  return true;
}

static inline bool is_digit(int c) { return c >= '0' && c <= '9'; }
static inline bool is_space(int c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
static inline bool is_upper(int c) { return c >= 'A' && c <= 'Z'; }
static inline int to_lower(int c) { return is_upper(c) ? c - 'A' + 'a' : c; }
