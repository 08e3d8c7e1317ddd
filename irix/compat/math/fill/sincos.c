#include "../kernels.h"

XTC_API void sincos(double x, double *sine, double *cosine) {
  if (!isfinite(x)) {
    *sine = *cosine = isnan(x) ? x + x : __xtc_domain_error();
    return;
  }
  wide r;
  unsigned n = __xtc_reduce_angle(x, &r);
  *sine = __xtc_sin(n, r).hi;
  *cosine = __xtc_sin(n + 1, r).hi;
}
