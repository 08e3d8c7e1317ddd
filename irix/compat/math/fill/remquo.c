#include "../kernels.h"

XTC_API double remquo(double x, double y, int *quotient) {
  *quotient = 0;
  if (isunordered(x, y))
    return x + y;
  if (isinf(x) || y == 0)
    return __xtc_domain_error();
  unsigned n;
  double rest = __xtc_modulo(x, y, &n);
  // Doubling a huge rest would overflow, and halving a tiny y would round.
  double excess = rest > 1 ? rest - fabs(y) / 2 : 2 * rest - fabs(y);
  if (excess > 0 || (excess == 0 && n % 2)) {
    rest -= fabs(y);
    n++;
  }
  n &= __INT_MAX__;
  *quotient = signbit(x) != signbit(y) ? -(int)n : (int)n;
  return signbit(x) ? -rest : rest;
}
