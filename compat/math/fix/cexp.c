#include "../complex-parts.h"

XTC_API double complex cexp(double complex z) {
  double x = RE(z), y = IM(z);
  if (y == 0)
    return make(exp(x), y);
  if (isinf(x) && !isfinite(y))
    return x < 0 ? make(0, magnitude_with_sign(0, y)) : make(x, y - y);
  if (!isfinite(x) || !isfinite(y))
    return make(exp(x) * cos(y), exp(x) * sin(y));
  return make(__xtc_exp_times(widen(x), cos(y)), __xtc_exp_times(widen(x), sin(y)));
}
