// IRIX's lgamma has no correct digit next to 1, and crashes on large negative arguments.
#include "../kernels.h"

XTC_API double lgamma_r(double x, int *sign) {
  *sign = x == 0 && signbit(x) ? -1 : 1;
  if (!isfinite(x))
    return x * x;
  if (is_gamma_pole(x))
    return __xtc_pole_error(1);
  if (x < 0x1p900)
    return __xtc_log_gamma(x, sign).hi;
  wide scaled = wide_multiply(widen(x * 0x1p-900), wide_add(__xtc_log(widen(x)), widen(-1)));
  return __xtc_scale(scaled.hi, 900);
}
