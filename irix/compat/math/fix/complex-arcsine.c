// Kahan's formulas in sqrt(1 - z) and sqrt(1 + z), which cancel nowhere and respect the branch
// cuts.
#include "../complex-parts.h"

// Where 1 is lost beside z^2, and for infinities and NaNs, the functions come down to log(2z).
static int is_far(real x, real y) { return !(fabs(x) < FAR && fabs(y) < FAR); }

// The imaginary part of asin(z), and minus that of acos(z).
static real far_height(complex_real z) { return magnitude_with_sign(RE(clog(z)) + LN2, IM(z)); }

static real near_height(complex_real minus, complex_real plus) {
  return asinh(RE(minus) * IM(plus) - IM(minus) * RE(plus));
}

XTC_API complex_real casin(complex_real z) {
  real x = RE(z), y = IM(z);
  if (is_far(x, y))
    return make(x == 0 ? x : atan2(x, fabs(y)), far_height(z));
  complex_real minus = csqrt(make(1 - x, -y)), plus = csqrt(make(1 + x, y));
  return make(atan2(x, RE(minus) * RE(plus) - IM(minus) * IM(plus)), near_height(minus, plus));
}

XTC_API complex_real cacos(complex_real z) {
  real x = RE(z), y = IM(z);
  if (is_far(x, y))
    return make(x == 0 ? HALF_PI : atan2(fabs(y), x), -far_height(z));
  complex_real minus = csqrt(make(1 - x, -y)), plus = csqrt(make(1 + x, y));
  return make(2 * atan2(RE(minus), RE(plus)), -near_height(minus, plus));
}

XTC_API complex_real casinh(complex_real z) { return over_i(casin(times_i(z))); }

XTC_API complex_real cacosh(complex_real z) {
  complex_real angle = cacos(z);
  return make(fabs(IM(angle)), magnitude_with_sign(RE(angle), IM(z)));
}
