// IRIX's lose the sign of a zero result.
#include "../bits.h"

XTC_API double trunc(double x) { return toward_zero(x); }
XTC_API double rint(double x) { return by_rounding_mode(x); }

XTC_API double floor(double x) {
  double whole = toward_zero(x);
  return isgreater(whole, x) ? whole - 1 : whole;
}

XTC_API double ceil(double x) {
  double whole = toward_zero(x);
  return isless(whole, x) ? whole + 1 : whole;
}

XTC_API double modf(double x, double *whole) {
  *whole = toward_zero(x);
  return magnitude_with_sign(isinf(x) ? 0 : x - *whole, x);
}
