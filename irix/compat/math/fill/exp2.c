#include "../kernels.h"

XTC_API double exp2(double x) {
  if (!isfinite(x))
    return x < 0 ? 0 : x;
  return __xtc_exp_times(fabs(x) > 1500 ? widen(x) : wide_multiply(widen(x), wide_ln2), 1);
}
