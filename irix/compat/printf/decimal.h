// The exact decimal digits of a floating-point number.
#pragma once

#include "big.h"

enum { WHOLE_DIGITS = 320 };

// 0.DIGITS * 10^point. Until it is rounded, it has no trailing zeros, and zero has no digits and a
// point of 1.
struct decimal {
  char *digits;
  int count, point;
  char storage[WHOLE_DIGITS + 1074 + 16];
};

static inline void trim_decimal(struct decimal *decimal) {
  const char *first = decimal->digits, *end = first + decimal->count;
  while (end != first && end[-1] == '0')
    end--;
  decimal->count = (int)(end - first);
  if (end == first)
    decimal->point = 1;
}

// Expands significand * 2^exponent, and leaves the rest of the fraction in the significand. It may
// stop once it has more than `wanted` digits, counted from the point if `after_point`; a last digit
// of 1 then stands for the rest.
void __xtc_expand_decimal(struct decimal *decimal, struct big *significand, int exponent,
                          int wanted, bool after_point);

// The same for the first digits of a double, without the cost of its size. Returns false if the
// estimate cannot settle them.
bool __xtc_estimate_decimal(struct decimal *decimal, const struct big *significand, int exponent,
                            int wanted);

// Keeps that many leading digits (it may be none, or fewer), in the current rounding mode. There
// must be a digit to drop.
void __xtc_round_decimal(struct decimal *decimal, int keep, bool negative);
