// The type, constants and kernels of the complex functions, for double.
#pragma once

typedef double real;
typedef double complex complex_real;

#define LN2 wide_ln2.hi
#define HALF_PI wide_half_pi.hi

// From here on, 1 is lost beside x^2.
#define FAR 0x1p30
// From here on, e^-|x| is lost beside e^|x|.
#define ONE_SIDED 22

// factor * e^x, and half of that, with no overflow or underflow on the way.
static inline double exp_times(double x, double factor) {
  return __xtc_exp_times(widen(x), factor);
}
static inline double half_exp_times(double x, double factor) {
  return __xtc_exp_times(wide_subtract(widen(x), wide_ln2), factor);
}

// x^2 + y^2 - 1, accurate even on the unit circle.
static inline double norm_minus_one(double x, double y) {
  double large = fabs(x) > fabs(y) ? x : y, small = fabs(x) > fabs(y) ? y : x;
  return wide_add(wide_add(exact_product(large, large), widen(-1)), exact_product(small, small)).hi;
}

// log((x^2 + y^2) 2^exponent), where the squares neither overflow nor underflow.
static inline double log_norm(double x, double y, int exponent) {
  wide logarithm = __xtc_log(wide_add(exact_product(x, x), exact_product(y, y)));
  return wide_add(logarithm, wide_multiply(wide_ln2, widen(exponent))).hi;
}
