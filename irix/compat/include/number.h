// Numbers from text, for the strto* and scanf families, and the rounding that printf shares.
#pragma once

#include "source.h"

struct integer {
  uintmax_t magnitude; // saturated
  bool negative, overflow;
};

// In n32 and n64 a long double is a pair of doubles, and in o32 it is one.
#define HAS_PAIRS (__LDBL_MANT_DIG__ == 106)

enum precision { SINGLE, DOUBLE, EXTENDED = DOUBLE + HAS_PAIRS };

union real {
  uint64_t part_bits[2];
  long double as_long_double;
  float as_float;
  double as_double;
  uint32_t float_bits;
  uint64_t double_bits;
};

// Both read the longest run that could begin a number, and set source->accepted.
struct integer __xtc_read_integer(struct source *source, int base);
union real __xtc_read_real(struct source *source, enum precision precision, int radix);

// Reads a narrow decimal constant of at most 18 digits. Returns its end, or null for any other
// text.
const char *__xtc_read_short_real(const char *text, union real *real, enum precision precision,
                                  int radix);

// Rounds digits * 10^exponent, where `digits` is not 0 and has `count` of them.
union real __xtc_round_digits(uint64_t digits, int count, int exponent, enum precision precision,
                              bool negative);

// Brings an integer into a type's range as strtol or strtoul does, with ERANGE if it was not.
intmax_t __xtc_clamp_signed(struct integer integer, intmax_t max);
uintmax_t __xtc_clamp_unsigned(struct integer integer, uintmax_t max);

// The whole of strtol and strtod. end is null, or a char ** or a wchar_t ** to suit the text.
struct integer __xtc_parse_integer(struct text text, void *end, int base);
union real __xtc_parse_real(struct text text, void *end, enum precision precision, int radix);

// Whether the current rounding mode takes a cut-off magnitude up. half is the first bit dropped,
// sticky whether any later one was set.
bool __xtc_rounds_up(bool negative, bool odd, bool half, bool sticky);

// Rounds significand * 2^exponent to a float or a double, with ERANGE on overflow and underflow.
union real __xtc_round_real(enum precision precision, bool negative, uint64_t significand,
                            long long exponent, bool sticky);

// Rounds (high + low / 2^64) * 2^exponent to the 106 bits of a pair. high's top bit is set.
union real __xtc_round_pair(bool negative, uint64_t high, uint64_t low, long long exponent,
                            bool sticky);
