// IRIX's reports the poles as domain errors.
#include "../kernels.h"

XTC_API double atanh(double x) {
  double a = fabs(x);
  if (isnan(x) || a < 0x1p-28)
    return x;
  if (a >= 1)
    return a == 1 ? __xtc_pole_error(x) : __xtc_domain_error();
  wide ratio = wide_divide(widen(2 * a), exact_sum(1, -a));
  return magnitude_with_sign((log1p(ratio.hi) + ratio.lo / (1 + ratio.hi)) / 2, x);
}
