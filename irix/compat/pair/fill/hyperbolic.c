#include "../pair.h"

// From here on, 1 is lost beside x^2.
#define FAR 0x1p56

XTC_API long double acoshl(long double x) {
  if (isless(x, 1))
    return __xtc_domain_error();
  if (!isless(x, FAR))
    return logl(x) + LN2_L;
  long double excess = x - 1;
  return log1pl(excess + sqrtl(excess * (excess + 2)));
}

XTC_API long double asinhl(long double x) {
  long double size = fabsl(x);
  if (!isgreater(size, 1 / FAR))
    return x;
  if (size > FAR)
    return with_sign(logl(size) + LN2_L, x);
  return with_sign(log1pl(size + size * size / (1 + sqrtl(1 + size * size))), x);
}

XTC_API long double atanhl(long double x) {
  long double size = fabsl(x);
  if (!isgreater(size, 1 / FAR))
    return x;
  if (size >= 1)
    return size == 1 ? __xtc_pole_error(x) : __xtc_domain_error();
  return with_sign(log1pl(2 * size / (1 - size)) / 2, x);
}
