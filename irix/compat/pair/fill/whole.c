#include "../pair.h"

XTC_API long double roundl(long double x) {
  long double whole = floorl(fabsl(x));
  return with_sign(isfinite(x) && fabsl(x) - whole >= 0.5 ? whole + 1 : whole, x);
}

static long long to_integer(long double whole, long double limit) {
  if (whole >= -limit && whole < limit)
    return (long long)whole;
  __xtc_domain_error();
  return (long long)-limit;
}

XTC_API long lrintl(long double x) { return to_integer(rintl(x), __LONG_MAX__ + 1UL); }
XTC_API long lroundl(long double x) { return to_integer(roundl(x), __LONG_MAX__ + 1UL); }
XTC_API long long llrintl(long double x) { return to_integer(rintl(x), 0x1p63); }
XTC_API long long llroundl(long double x) { return to_integer(roundl(x), 0x1p63); }
