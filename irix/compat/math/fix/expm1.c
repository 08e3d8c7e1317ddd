// IRIX's overflows without setting errno.
#include "../kernels.h"

// From the term in x^2 on.
static const double taylor[] = {1. / 2,       1. / 6,        1. / 24,        1. / 120,
                                1. / 720,     1. / 5040,     1. / 40320,     1. / 362880,
                                1. / 3628800, 1. / 39916800, 1. / 479001600, 1. / 6227020800};

XTC_API double expm1(double x) {
  if (isnan(x) || x == HUGE_VAL || fabs(x) < 0x1p-54)
    return x;
  if (fabs(x) < 0.25)
    return x + x * x * POLYNOMIAL(taylor, x);
  if (fabs(x) > 50)
    return x < 0 ? -1 : __xtc_exp_times(widen(x), 1);
  int exponent;
  wide power = __xtc_exp(widen(x), &exponent);
  return wide_add(power, widen(-power_of_two(-exponent))).hi * power_of_two(exponent);
}
