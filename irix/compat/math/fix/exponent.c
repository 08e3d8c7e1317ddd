// IRIX's frexp mishandles infinity, and its logb subnormals. ilogb is here because it has to agree
// with our FP_ILOGB0 and FP_ILOGBNAN.
#include "../kernels.h"

XTC_API double frexp(double x, int *exponent) {
  *exponent = 0;
  if (x == 0 || !isfinite(x))
    return x;
  x = split(x, exponent) / 2;
  ++*exponent;
  return x;
}

XTC_API double logb(double x) {
  if (!isfinite(x))
    return x * x;
  if (x == 0)
    return __xtc_pole_error(-1);
  int exponent;
  split(x, &exponent);
  return exponent;
}

XTC_API int ilogb(double x) {
  if (x == 0 || !isfinite(x)) {
    __xtc_domain_error();
    return x == 0 ? FP_ILOGB0 : isnan(x) ? FP_ILOGBNAN : __INT_MAX__;
  }
  int exponent;
  split(x, &exponent);
  return exponent;
}
