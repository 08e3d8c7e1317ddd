// Doubles as bit patterns, and the exact operations that need no more than that.
#pragma once

#include "compat.h"
#include <math.h>

// The library is compiled with -fno-builtin, which would make these two into calls.
#define fabs(x) __builtin_fabs(x)
#define magnitude_with_sign(x, sign) __builtin_copysign(x, sign)

// Going through one 64-bit integer keeps word order out of the code.
typedef unsigned long long bits;
union double_bits {
  double value;
  bits bits;
};

#define HIDDEN_BIT (1ULL << 52)

static inline bits to_bits(double x) { return (union double_bits){.value = x}.bits; }
static inline double from_bits(bits b) { return (union double_bits){.bits = b}.value; }

// For n from -1022 to 1023.
static inline double power_of_two(int n) { return from_bits((bits)(n + 1023) << 52); }

// Splits a finite, non-zero x into a significand of magnitude in [1, 2) and a power of two.
static inline double split(double x, int *exponent) {
  int bias = 1023;
  if (fabs(x) < __DBL_MIN__) {
    x = magnitude_with_sign(from_bits(to_bits(fabs(x)) | to_bits(1)) - 1, x);
    bias += 1022;
  }
  *exponent = (int)(to_bits(x) >> 52 & 0x7ff) - bias;
  return from_bits((to_bits(x) & ~to_bits(HUGE_VAL)) | to_bits(1));
}

// As split, but the significand is a 53-bit integer and the exponent is that of its last bit.
static inline bits split_integer(double x, int *exponent) {
  bits significand = (to_bits(split(x, exponent)) & (HIDDEN_BIT - 1)) | HIDDEN_BIT;
  *exponent -= 52;
  return significand;
}

// From 2^52 up every double is whole. Also false for a NaN.
static inline int may_have_fraction(double x) { return isless(fabs(x), 0x1p52); }

static inline double toward_zero(double x) {
  int exponent = (int)(to_bits(x) >> 52 & 0x7ff) - 1023;
  if (exponent < 0)
    return magnitude_with_sign(0, x);
  return exponent >= 52 ? x : from_bits(to_bits(x) & ~((HIDDEN_BIT - 1) >> exponent));
}

// To the nearest whole number, with halves away from zero.
static inline double to_nearest(double x) {
  if (!may_have_fraction(x))
    return x;
  double whole = toward_zero(x);
  return fabs(x - whole) < 0.5 ? whole : whole + magnitude_with_sign(1, x);
}

// To a whole number in the current rounding mode: adding 2^52 pushes the fraction out.
static inline double by_rounding_mode(double x) {
  if (!may_have_fraction(x))
    return x;
  double shift = magnitude_with_sign(0x1p52, x);
  return magnitude_with_sign(x + shift - shift, x);
}

// For a whole, finite x.
static inline int is_odd(double x) { return toward_zero(x / 2) != x / 2; }
