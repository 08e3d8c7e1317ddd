// What the complex functions share. They are all in libxtcfix.a: IRIX's cabs takes a struct, and
// how MIPSpro passes a _Complex to the others has not been checked against clang.
#pragma once

#include "kernels.h"
#include <complex.h>

#define RE(z) (__real__(z))
#define IM(z) (__imag__(z))

// Multiplying by I instead would turn infinities into NaNs and lose the signs of zeros.
static inline double complex make(double re, double im) { return __builtin_complex(re, im); }
static inline double complex times_i(double complex z) { return make(-IM(z), RE(z)); }
static inline double complex over_i(double complex z) { return make(IM(z), -RE(z)); }

// x^2 + y^2 - 1, accurate even on the unit circle.
static inline double norm_minus_one(double x, double y) {
  double large = fabs(x) > fabs(y) ? x : y, small = fabs(x) > fabs(y) ? y : x;
  return wide_add(wide_add(exact_product(large, large), widen(-1)), exact_product(small, small)).hi;
}
