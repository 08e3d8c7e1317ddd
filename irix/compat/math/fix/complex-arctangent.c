#include "../complex-parts.h"

// log |(1 + z) / (1 - z)| / 2, for x and y that are not negative.
static real real_part(real x, real y) {
  // Beside the pole, y^2 may underflow.
  if (x == 1 && y < 1 / FAR)
    return y == 0 ? __xtc_pole_error(1) : (LN2 - log(y)) / 2;
  return log1p(4 * x / ((1 - x) * (1 - x) + y * y)) / 4;
}

XTC_API complex_real catanh(complex_real z) {
  real x = fabs(RE(z)), y = fabs(IM(z)), re, im;
  if (isinf(x) || isinf(y) || isunordered(x, y)) {
    re = isinf(x) || isinf(y) || x == 0 ? 0 : x + y;
    im = isinf(y) || (isinf(x) && !isnan(y)) ? HALF_PI : x + y;
  } else if (x > FAR * FAR || y > FAR * FAR) {
    // The real part is that of 1/z.
    real half_modulus = hypot(x / 2, y / 2);
    re = x / half_modulus / 4 / half_modulus;
    im = HALF_PI;
  } else {
    re = real_part(x, y);
    im = atan2(2 * y, 0 - norm_minus_one(x, y)) / 2;
  }
  return make(magnitude_with_sign(re, RE(z)), magnitude_with_sign(im, IM(z)));
}

XTC_API complex_real catan(complex_real z) { return over_i(catanh(times_i(z))); }
