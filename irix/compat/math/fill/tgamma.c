#include "../kernels.h"

XTC_API double tgamma(double x) {
  if (isnan(x) || x == HUGE_VAL)
    return x;
  if (is_gamma_pole(x))
    return x == 0 ? __xtc_pole_error(x) : __xtc_domain_error();
  // 200 overflows as surely as anything larger.
  int sign;
  wide logarithm = __xtc_log_gamma(x > 200 ? 200 : x, &sign);
  return __xtc_exp_times(logarithm, sign);
}
