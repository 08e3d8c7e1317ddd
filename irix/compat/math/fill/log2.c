#include "../kernels.h"

static const wide log2_e = {0x1.71547652b82fep0, 0x1.777d0ffda0d24p-56};

XTC_API double log2(double x) {
  if (isnan(x) || x == HUGE_VAL)
    return x;
  if (x <= 0)
    return x == 0 ? __xtc_pole_error(-1) : __xtc_domain_error();
  return wide_multiply(__xtc_log(widen(x)), log2_e).hi;
}
