// The exact decimal digits of a double.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// 0.DIGITS * 10^point, with no trailing zeros. Zero has no digits and a point of 1.
struct decimal {
  char *digits;
  int count, point;
  char storage[9 * 86]; // a double has at most 767 significant digits
};

// Expands significand * 2^exponent.
void __xtc_expand_decimal(struct decimal *decimal, uint64_t significand, int exponent);

// Keeps that many leading digits (it may be none, or fewer), in the current rounding mode.
void __xtc_round_decimal(struct decimal *decimal, long long keep, bool negative);
