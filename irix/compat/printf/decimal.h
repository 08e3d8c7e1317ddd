// The exact decimal digits of a floating-point number.
#pragma once

#include "big.h"

// 0.DIGITS * 10^point, with no trailing zeros. Zero has no digits and a point of 1.
struct decimal {
  char *digits;
  int count, point;
  char storage[10 * BIG_LIMBS];
};

// Expands significand * 2^exponent, and uses the significand up.
void __xtc_expand_decimal(struct decimal *decimal, struct big *significand, int exponent);

// Keeps that many leading digits (it may be none, or fewer), in the current rounding mode.
void __xtc_round_decimal(struct decimal *decimal, long long keep, bool negative);
