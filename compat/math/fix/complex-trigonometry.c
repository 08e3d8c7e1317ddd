#include "../complex-parts.h"

// From here on, e^-|x| is lost beside e^|x|.
#define ONE_SIDED 22

// f(x) * factor, where f is sinh or cosh: finite whenever the product is, and zero if either is.
static double times(double (*f)(double), double x, double factor) {
  if (fabs(x) > ONE_SIDED && isfinite(x) && !isnan(factor)) {
    double sign = magnitude_with_sign(1, f(magnitude_with_sign(1, x)));
    return __xtc_exp_times(wide_subtract(widen(fabs(x)), wide_ln2), sign * factor);
  }
  double value = f(x);
  if (value == 0 || factor == 0)
    return signbit(value) != signbit(factor) ? -0.0 : 0.0;
  return value * factor;
}

static double complex hyperbolic(double (*real)(double), double (*imaginary)(double),
                                 double complex z) {
  double x = RE(z), y = IM(z);
  if (isinf(x) && !isfinite(y))
    return make(HUGE_VAL, y - y);
  return make(times(real, x, cos(y)), times(imaginary, x, sin(y)));
}

XTC_API double complex ccosh(double complex z) { return hyperbolic(cosh, sinh, z); }
XTC_API double complex csinh(double complex z) { return hyperbolic(sinh, cosh, z); }

XTC_API double complex ctanh(double complex z) {
  double x = RE(z), y = IM(z);
  if (y == 0)
    return make(tanh(x), y);
  if (isinf(x))
    return make(magnitude_with_sign(1, x), magnitude_with_sign(0, isfinite(y) ? tan(y) : y));
  if (x == 0)
    return make(x, tan(y));
  double sine = sin(y), cosine = cos(y);
  if (fabs(x) > ONE_SIDED && isfinite(y))
    return make(magnitude_with_sign(1, x), __xtc_exp_times(widen(-2 * fabs(x)), 4 * sine * cosine));
  // Written with squares, the denominator cannot cancel.
  double s = sinh(x), denominator = s * s + cosine * cosine;
  return make(s * cosh(x) / denominator, sine * cosine / denominator);
}

XTC_API double complex ccos(double complex z) { return ccosh(times_i(z)); }
XTC_API double complex csin(double complex z) { return over_i(csinh(times_i(z))); }
XTC_API double complex ctan(double complex z) { return over_i(ctanh(times_i(z))); }
