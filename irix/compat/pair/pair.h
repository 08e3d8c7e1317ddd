// The long double of n32 and n64, which is the sum of two doubles. The functions here rest on those
// that every IRIX 6.5 has for it, such as expl, logl, sqrtl, floorl and ldexpl.
#pragma once

#include "../math/kernels.h"
#include <errno.h>

// The library is compiled with -fno-builtin, which would make these two into calls.
#define fabsl(x) __builtin_fabsl(x)
#define copysignl(x, sign) with_sign(x, sign)

#define LN2_L 0.693147180559945309417232121458176568L

union pair {
  long double value;
  wide parts;
};

static inline wide parts_of(long double x) { return (union pair){x}.parts; }
static inline long double from_parts(wide x) { return (union pair){.parts = x}.value; }

static inline long double with_sign(long double x, long double sign) {
  wide parts = parts_of(x);
  if (signbit(parts.hi) == signbit((double)sign))
    return x;
  return from_parts((wide){magnitude_with_sign(parts.hi, sign), -parts.lo});
}

// For a whole, finite x.
static inline int is_odd_pair(long double x) {
  return is_odd(parts_of(x).hi) != is_odd(parts_of(x).lo);
}

// a b + c d + e, rounded once. No product may overflow.
long double __xtc_sum_of_products(long double a, long double b, long double c, long double d,
                                  long double e);

// The work of remquol.
long double __xtc_pair_remainder(long double x, long double y, int *quotient);
