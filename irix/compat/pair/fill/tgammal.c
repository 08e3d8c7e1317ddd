#include "../pair.h"

// The recurrence leads to [1, 2), where the logarithm is small and so loses nothing in expl.
XTC_API long double tgammal(long double x) {
  if (!isless(fabsl(x), 200) || (x <= 0 && floorl(x) == x))
    return tgamma((double)x);

  // The exponent is kept apart, since the product can overflow where the result does not.
  long double whole = floorl(x), product = 1;
  int exponent = 0, more;
  for (int n = (int)whole; n != 1; n += whole < 1 ? 1 : -1) {
    product = frexpl(product * (x + ((whole < 1 ? n : n - 1) - whole)), &more);
    exponent += more;
  }
  long double reduced = expl(lgammal(x + (1 - whole)));
  return whole < 1 ? ldexpl(reduced / product, -exponent) : ldexpl(reduced * product, exponent);
}
