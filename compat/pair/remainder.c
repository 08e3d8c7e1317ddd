#include "pair.h"

long double __xtc_pair_remainder(long double x, long double y, int *quotient) {
  *quotient = 0;
  if (isunordered(x, y))
    return x + y;
  if (isinf(x) || y == 0)
    return __xtc_domain_error();

  // C asks for three bits of the quotient. A multiple that overflows is larger than any x.
  long double step = fabsl(y), rest = isinf(8 * step) ? fabsl(x) : fmodl(fabsl(x), 8 * step);
  int n = 0;
  for (int bit = 4; bit; bit /= 2)
    if (rest >= bit * step) {
      rest -= bit * step;
      n += bit;
    }
  if (rest > step - rest || (rest == step - rest && n % 2)) {
    rest -= step;
    n++;
  }
  *quotient = signbit(x) != signbit(y) ? -n : n;
  return signbit(x) ? -rest : rest;
}
