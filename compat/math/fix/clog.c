#include "../complex-parts.h"

static double log_modulus(double x, double y) {
  if (!isfinite(x) || !isfinite(y))
    return hypot(x, y);
  double size = fabs(x) > fabs(y) ? fabs(x) : fabs(y);
  if (size == 0)
    return __xtc_pole_error(-1);
  if (size > 0.5 && size < 2)
    return log1p(norm_minus_one(x, y)) / 2;
  int exponent = size > 0x1p300 ? 700 : size < 0x1p-300 ? -700 : 0;
  x *= power_of_two(-exponent);
  y *= power_of_two(-exponent);
  wide log_norm = __xtc_log(wide_add(exact_product(x, x), exact_product(y, y)));
  return wide_add(log_norm, wide_multiply(wide_ln2, widen(2 * exponent))).hi / 2;
}

XTC_API double complex clog(double complex z) {
  return make(log_modulus(RE(z), IM(z)), atan2(IM(z), RE(z)));
}
