#include "../kernels.h"

static const wide ln10 = {0x1.26bb1bbb55516p1, -0x1.f48ad494ea3e9p-53};

XTC_API double exp10(double x) {
  if (!isfinite(x))
    return x < 0 ? 0 : x;
  return __xtc_exp_times(fabs(x) > 1500 ? widen(x) : wide_multiply(widen(x), ln10), 1);
}
