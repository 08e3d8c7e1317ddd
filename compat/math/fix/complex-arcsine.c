// Kahan's formulas in sqrt(1 - z) and sqrt(1 + z), which cancel nowhere and respect the branch
// cuts.
#include "../complex-parts.h"

// Where 1 is lost beside z^2, and for infinities and NaNs, the functions come down to log(2z).
static int is_far(double x, double y) { return !(fabs(x) < 0x1p30 && fabs(y) < 0x1p30); }

// The imaginary part of asin(z), and minus that of acos(z).
static double far_height(double complex z) {
  return magnitude_with_sign(RE(clog(z)) + wide_ln2.hi, IM(z));
}

static double near_height(double complex minus, double complex plus) {
  return asinh(RE(minus) * IM(plus) - IM(minus) * RE(plus));
}

XTC_API double complex casin(double complex z) {
  double x = RE(z), y = IM(z);
  if (is_far(x, y))
    return make(x == 0 ? x : atan2(x, fabs(y)), far_height(z));
  double complex minus = csqrt(make(1 - x, -y)), plus = csqrt(make(1 + x, y));
  return make(atan2(x, RE(minus) * RE(plus) - IM(minus) * IM(plus)), near_height(minus, plus));
}

XTC_API double complex cacos(double complex z) {
  double x = RE(z), y = IM(z);
  if (is_far(x, y))
    return make(x == 0 ? wide_half_pi.hi : atan2(fabs(y), x), -far_height(z));
  double complex minus = csqrt(make(1 - x, -y)), plus = csqrt(make(1 + x, y));
  return make(2 * atan2(RE(minus), RE(plus)), -near_height(minus, plus));
}

XTC_API double complex casinh(double complex z) { return over_i(casin(times_i(z))); }

XTC_API double complex cacosh(double complex z) {
  double complex angle = cacos(z);
  return make(fabs(IM(angle)), magnitude_with_sign(RE(angle), IM(z)));
}
