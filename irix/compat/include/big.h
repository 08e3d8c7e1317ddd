// Unsigned integers wide enough to convert any long double to or from decimal exactly.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// The two doubles of a pair can span 2098 bits, and printing it multiplies them by 5^1074.
enum { BIG_LIMBS = 144 };

struct big {
  int count; // the top limb is never zero
  uint32_t limbs[BIG_LIMBS];
};

void __xtc_big_multiply_add(struct big *big, uint32_t factor, uint32_t addend);

// The sum must not be negative.
void __xtc_big_add(struct big *big, int64_t addend);

// Returns the remainder.
uint32_t __xtc_big_divide(struct big *big, uint32_t divisor);

// Multiplies by a power of 2 or 5, rounding down. Returns whether anything was lost.
bool __xtc_big_scale(struct big *big, uint32_t base, int exponent);

// The powers of 5 that fit in a limb.
extern const uint32_t __xtc_fives[14];

// Multiplies a number of two limbs by 5^fives, from -351 to 311, and keeps the top four limbs.
// Returns the power of 2 by which they stand for the product. They fall short of it by less than
// one part in 2^94.
int __xtc_big_estimate(struct big *big, int fives);
