// Unsigned integers wide enough to convert any double to or from decimal exactly.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// 800 digits take 2658 bits; 5^1126 with a quotient of 66 bits on top takes 2690.
enum { BIG_LIMBS = 90 };

struct big {
  int count; // the top limb is never zero
  uint32_t limbs[BIG_LIMBS];
};

void __xtc_big_multiply_add(struct big *big, uint32_t factor, uint32_t addend);

// Returns the remainder.
uint32_t __xtc_big_divide(struct big *big, uint32_t divisor);

// Multiplies by base^exponent, rounding down. Returns whether anything was lost.
bool __xtc_big_scale(struct big *big, uint32_t base, int exponent);
