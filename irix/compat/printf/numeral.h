// How an integer is shown. Both ways of formatting use this, and the quick one needs it inline.
#pragma once

#include "format.h"

// Enough for any integer in binary.
enum { MOST_DIGITS = 64 };

// A prefix such as "-" or "0x", then zeros, and then digits up to the end of the caller's buffer.
struct numeral {
  const char *prefix, *digits;
  size_t zeros;
};

static inline bool is_signed_conversion(int c) { return c == 'd' || c == 'i'; }

// Returns 0 if it is no conversion of an integer.
static inline unsigned base_of(int conversion) {
  switch (conversion) {
  case 'b':
  case 'B':
    return 2;
  case 'o':
    return 8;
  case 'd':
  case 'i':
  case 'u':
    return 10;
  case 'p':
  case 'x':
  case 'X':
    return 16;
  default:
    return 0;
  }
}

// As write_small_decimal, for any value, in base 10 or a power of 2.
char *__xtc_write_digits(char *end, uintmax_t value, unsigned base, bool upper);

// The value is already extended as its type and its conversion ask.
INLINE struct numeral numeral_of(const struct spec *spec, unsigned base, uintmax_t value,
                                 char *end) {
  int c = spec->conversion;
  const char *prefix = "";
  if (is_signed_conversion(c)) {
    prefix = sign_of(spec, (intmax_t)value < 0);
    if ((intmax_t)value < 0)
      value = -value;
  } else if (c == 'p' || (spec->alternate && value && base != 8 && base != 10)) {
    prefix = c == 'X' ? "0X" : c == 'B' ? "0B" : c == 'b' ? "0b" : "0x";
  }
  const char *digits = base == 10 && value <= UINT32_MAX
                           ? write_small_decimal(end, (uint32_t)value)
                           : __xtc_write_digits(end, value, base, c == 'X');
  size_t count = end - digits, least = spec->precision < 0 ? 1 : spec->precision;
  return (struct numeral){prefix, digits,
                          least > count ? least - count : spec->alternate && c == 'o'};
}
