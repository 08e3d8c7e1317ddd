// IRIX's predates C99's special values, and flushes some results that it could represent to zero.
#include "../kernels.h"

XTC_API double pow(double x, double y) {
  if (y == 0 || x == 1)
    return 1;
  if (isunordered(x, y))
    return x + y;
  double base = fabs(x);
  if (isinf(y))
    return base == 1 ? 1 : (base > 1) == (y > 0) ? HUGE_VAL : 0;

  int whole = toward_zero(y) == y;
  double sign = signbit(x) && whole && is_odd(y) ? -1 : 1;
  if (base == 0)
    return y < 0 ? __xtc_pole_error(sign) : sign * 0;
  if (isinf(base))
    return sign * (y < 0 ? 0 : base);
  if (x < 0 && !whole)
    return __xtc_domain_error();

  // Past these bounds the result no longer depends on y, and the wide product would leave its
  // range.
  if (fabs(y) < 0x1p-80)
    return 1;
  if (fabs(y) > 0x1p80)
    y = magnitude_with_sign(0x1p80, y);
  return __xtc_exp_times(wide_multiply(__xtc_log(widen(base)), widen(y)), sign);
}
