// IRIX's reduce the angle by a pi of 53 bits, so cos(M_PI_2) is 0, and take infinity as 0.
#include "../kernels.h"

static double not_finite(double x) { return isnan(x) ? x + x : __xtc_domain_error(); }

static double shifted_sine(double x, unsigned quarter_turns) {
  if (!isfinite(x))
    return not_finite(x);
  wide r;
  unsigned n = __xtc_reduce_angle(x, &r);
  return __xtc_sin(n + quarter_turns, r).hi;
}

XTC_API double sin(double x) { return shifted_sine(x, 0); }
XTC_API double cos(double x) { return shifted_sine(x, 1); }

XTC_API double tan(double x) {
  if (!isfinite(x))
    return not_finite(x);
  if (fabs(x) < 0x1p-40)
    return x;
  wide r;
  unsigned n = __xtc_reduce_angle(x, &r);
  return wide_divide(__xtc_sin(n, r), __xtc_sin(n + 1, r)).hi;
}
