// One formatter behind the whole printf family, narrow and wide.
#pragma once

#include "directive.h"
#include "sink.h"

#include <stdarg.h>

// Where a value comes from: an argument's position, or one of these.
enum { NOWHERE = -1, NEXT = 0 };

enum { MAX_POSITION = 255 };

struct spec {
  bool left, plus, space, alternate, zero, grouped;
  int width, precision; // a negative precision is none
  int value_from, width_from, precision_from;
  enum length length;
  int conversion;
};

struct arguments {
  va_list list;
  struct text format;
  bool surveyed;
  unsigned char types[MAX_POSITION + 1]; // by position, once surveyed
};

union argument {
  intmax_t integer;
  long double real;
  void *pointer;
};

// Returns what printf does. What remains in the sink's buffer is the caller's to write.
int __xtc_format(struct sink *sink, struct text format, va_list list);

// Writes as much of a narrow format as is of the common kinds, and returns the rest. It stops after
// a common conversion of a double, which it leaves to the caller in `real`.
const char *__xtc_format_common(struct sink *sink, const char *format, va_list *list,
                                struct spec *real);

// Reads what follows a %. Returns 0 or an error number.
int __xtc_read_spec(struct text *format, struct spec *spec);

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
char *__xtc_write_digits(char *end, uintmax_t value, unsigned base, bool upper);

static inline const char *sign_of(const struct spec *spec, bool negative) {
  return negative ? "-" : spec->plus ? "+" : spec->space ? " " : "";
}
