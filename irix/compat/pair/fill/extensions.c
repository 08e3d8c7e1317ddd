// No release of IRIX has these.
#include "../pair.h"

XTC_API long double exp10l(long double x) { return powl(10, x); }

XTC_API void sincosl(long double x, long double *sine, long double *cosine) {
  *sine = sinl(x);
  *cosine = cosl(x);
}

XTC_API long double roundevenl(long double x) {
  long double away = roundl(x);
  if (!isfinite(x) || fabsl(away - x) != 0.5 || !is_odd_pair(away))
    return away;
  return with_sign(fabsl(away) - 1, x);
}

XTC_API long double lgammal_r(long double x, int *sign) {
  long double whole = floorl(x);
  *sign = signbit(x) && (x == 0 || (isless(whole, x) && is_odd_pair(whole))) ? -1 : 1;
  return lgammal(x);
}
