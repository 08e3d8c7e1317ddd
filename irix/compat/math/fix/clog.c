#include "../complex-parts.h"

static real log_modulus(real x, real y) {
  if (!isfinite(x) || !isfinite(y))
    return hypot(x, y);
  real size = fabs(x) > fabs(y) ? fabs(x) : fabs(y);
  if (size == 0)
    return __xtc_pole_error(-1);
  if (size > 0.5 && size < 2)
    return log1p(norm_minus_one(x, y)) / 2;
  int exponent = size > 0x1p300 ? 700 : size < 0x1p-300 ? -700 : 0;
  x *= power_of_two(-exponent);
  y *= power_of_two(-exponent);
  return log_norm(x, y, 2 * exponent) / 2;
}

XTC_API complex_real clog(complex_real z) {
  return make(log_modulus(RE(z), IM(z)), atan2(IM(z), RE(z)));
}
