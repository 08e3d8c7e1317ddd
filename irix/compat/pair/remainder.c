#include "pair.h"

long double __xtc_pair_remainder(long double x, long double y, int *quotient) {
  *quotient = 0;
  if (isunordered(x, y))
    return x + y;
  if (isinf(x) || y == 0)
    return __xtc_domain_error();

  long double size = fabsl(x), step = fabsl(y), rest = fmodl(size, step);
  // C asks for three bits of the quotient. A multiple that overflows is larger than any x.
  long double of_eight = isinf(8 * step) ? size : fmodl(size, 8 * step);
  int n = (of_eight - rest) / step + 0.5;
  if (rest > step - rest || (rest == step - rest && n % 2)) {
    rest -= step;
    n++;
  }
  *quotient = signbit(x) != signbit(y) ? -n : n;
  return signbit(x) ? -rest : rest;
}
