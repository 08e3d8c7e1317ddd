// One formatter behind the whole printf family, narrow and wide.
#pragma once

#include "directive.h"
#include "sink.h"

#include <stdarg.h>

// For the quick way, whose variables must stay in registers.
#define INLINE __attribute__((always_inline)) static inline

// Where a value comes from: an argument's position, or one of these.
enum { NOWHERE = -1, NEXT = 0 };

enum { MAX_POSITION = 255 };

struct spec {
  bool left : 1, plus : 1, space : 1, alternate : 1, zero : 1, grouped : 1;
  int width, precision; // a negative precision is none
  int value_from, width_from, precision_from;
  enum length length;
  int conversion;
};

struct arguments {
  va_list list;
  struct text format;
  int surveyed;                          // how many of the types are known
  unsigned char types[MAX_POSITION + 1]; // by position
};

union argument {
  intmax_t integer;
  long double real;
  void *pointer;
};

// Returns what printf does. What remains in the sink's buffer is the caller's to write.
int __xtc_format(struct sink *sink, struct text format, va_list list);

// The general way. It writes the text up to a directive, and then that, and returns the rest.
const char *__xtc_format_next(struct sink *sink, struct text format, struct arguments *arguments);

// Reads what follows a %. Returns 0 or an error number.
int __xtc_read_spec(struct text *format, struct spec *spec);

// Moves a copy of the list on to the argument at a position.
void __xtc_seek_argument(struct arguments *arguments, int position, va_list *list);

// Fetches the width and precision into the spec, where they are arguments, and returns the value.
union argument __xtc_fetch_arguments(struct arguments *arguments, struct spec *spec);

// A field is padding, a prefix such as "-0x", zeros, a body of the given length, and padding.
// Writes what precedes the body, and returns the number of spaces that must follow it.
size_t __xtc_begin_field(struct sink *sink, const struct spec *spec, const char *prefix,
                         size_t length);

void __xtc_format_integer(struct sink *sink, struct spec spec, intmax_t value);
void __xtc_format_real(struct sink *sink, struct spec *spec, long double value);

// Writes the whole part of a decimal number with the locale's separators: `count` digits, and then
// zeros up to `length`.
void __xtc_put_grouped(struct sink *sink, const char *digits, size_t count, size_t length);

// How many units the separators among that many digits take.
size_t __xtc_separators(const struct sink *sink, size_t length);

// Writes digits backwards from end, none for zero, and returns the first.
INLINE char *write_small_decimal(char *end, uint32_t value) {
  for (; value; value /= 10)
    *--end = (char)('0' + value % 10);
  return end;
}

static inline const char *sign_of(const struct spec *spec, bool negative) {
  return negative ? "-" : spec->plus ? "+" : spec->space ? " " : "";
}

// Returns false if the character is no flag.
INLINE bool set_flag(struct spec *spec, int c) {
  switch (c) {
  case '-':
    spec->left = true;
    break;
  case '+':
    spec->plus = true;
    break;
  case ' ':
    spec->space = true;
    break;
  case '#':
    spec->alternate = true;
    break;
  case '0':
    spec->zero = true;
    break;
  case '\'':
    spec->grouped = true;
    break;
  default:
    return false;
  }
  return true;
}

// Writes nothing for a negative count.
static inline char *fill(char *to, char c, int count) {
  for (; count > 0; count--)
    *to++ = c;
  return to;
}
