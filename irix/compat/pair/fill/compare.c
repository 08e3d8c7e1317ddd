#include "../pair.h"

XTC_API long double fmaxl(long double x, long double y) {
  return isnan(x) || isless(x, y) || (x == y && signbit(x)) ? y : x;
}

XTC_API long double fminl(long double x, long double y) {
  return isnan(x) || isgreater(x, y) || (x == y && signbit(y)) ? y : x;
}

XTC_API long double fdiml(long double x, long double y) {
  if (islessequal(x, y))
    return 0;
  if (isinf(x - y) && isfinite(x) && isfinite(y))
    __xtc_set_errno(ERANGE);
  return x - y;
}
