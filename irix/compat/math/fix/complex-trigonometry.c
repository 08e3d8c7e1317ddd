#include "../complex-parts.h"

// f(x) * factor, where f is sinh or cosh: finite whenever the product is, and zero if either is.
static real times(real (*f)(real), real x, real factor) {
  if (fabs(x) > ONE_SIDED && isfinite(x) && !isnan(factor)) {
    real sign = magnitude_with_sign(1, f(magnitude_with_sign(1, x)));
    return half_exp_times(fabs(x), sign * factor);
  }
  real value = f(x);
  if (value == 0 || factor == 0)
    return signbit(value) != signbit(factor) ? -0.0 : 0.0;
  return value * factor;
}

static complex_real hyperbolic(real (*first)(real), real (*second)(real), complex_real z) {
  real x = RE(z), y = IM(z);
  if (isinf(x) && !isfinite(y))
    return make(HUGE_VAL, y - y);
  return make(times(first, x, cos(y)), times(second, x, sin(y)));
}

XTC_API complex_real ccosh(complex_real z) { return hyperbolic(cosh, sinh, z); }
XTC_API complex_real csinh(complex_real z) { return hyperbolic(sinh, cosh, z); }

XTC_API complex_real ctanh(complex_real z) {
  real x = RE(z), y = IM(z);
  if (y == 0)
    return make(tanh(x), y);
  if (isinf(x))
    return make(magnitude_with_sign(1, x), magnitude_with_sign(0, isfinite(y) ? tan(y) : y));
  if (x == 0)
    return make(x, tan(y));
  real sine = sin(y), cosine = cos(y);
  if (fabs(x) > ONE_SIDED && isfinite(y))
    return make(magnitude_with_sign(1, x), exp_times(-2 * fabs(x), 4 * sine * cosine));
  // Written with squares, the denominator cannot cancel.
  real s = sinh(x), denominator = s * s + cosine * cosine;
  return make(s * cosh(x) / denominator, sine * cosine / denominator);
}

XTC_API complex_real ccos(complex_real z) { return ccosh(times_i(z)); }
XTC_API complex_real csin(complex_real z) { return over_i(csinh(times_i(z))); }
XTC_API complex_real ctan(complex_real z) { return over_i(ctanh(times_i(z))); }
