// IRIX's gives 0 and EDOM at the origin, whatever the signs.
#include "../kernels.h"

// atan(a/b) for 0 <= a <= b, corrected for the rounding of the quotient.
static wide first_octant(double a, double b) {
  if (a == 0 || isinf(b))
    return widen(isinf(a) ? wide_pi.hi / 4 : 0);
  int a_exponent, b_exponent;
  wide ratio = wide_divide(widen(split(a, &a_exponent)), widen(split(b, &b_exponent)));
  if (a_exponent - b_exponent < -60)
    return widen(a / b);
  double scale = power_of_two(a_exponent - b_exponent), q = ratio.hi * scale;
  return ordered_sum(atan(q), ratio.lo * scale / (1 + q * q));
}

XTC_API double atan2(double y, double x) {
  if (isunordered(x, y))
    return x + y;
  wide angle = fabs(y) <= fabs(x) ? first_octant(fabs(y), fabs(x))
                                  : wide_subtract(wide_half_pi, first_octant(fabs(x), fabs(y)));
  if (signbit(x))
    angle = wide_subtract(wide_pi, angle);
  return magnitude_with_sign(angle.hi, y);
}
