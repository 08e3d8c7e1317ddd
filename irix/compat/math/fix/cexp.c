#include "../complex-parts.h"

XTC_API complex_real cexp(complex_real z) {
  real x = RE(z), y = IM(z);
  if (y == 0)
    return make(exp(x), y);
  if (isinf(x) && !isfinite(y))
    return x < 0 ? make(0, magnitude_with_sign(0, y)) : make(x, y - y);
  if (!isfinite(x) || !isfinite(y))
    return make(exp(x) * cos(y), exp(x) * sin(y));
  return make(exp_times(x, cos(y)), exp_times(x, sin(y)));
}
