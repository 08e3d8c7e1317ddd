#include "../pair.h"

XTC_API long double exp2l(long double x) {
  if (!isless(fabsl(x), 2000))
    return exp2((double)x);
  int whole = (int)to_nearest((double)x);
  return ldexpl(expl((x - whole) * LN2_L), whole);
}

XTC_API long double expm1l(long double x) {
  if (!isless(fabsl(x), 0.5))
    return expl(x) - 1;
  long double sum = 1;
  for (int n = 25; n > 1; n--)
    sum = 1 + sum * x / n;
  return x * sum;
}

XTC_API long double log2l(long double x) {
  if (!isfinite(x) || x <= 0)
    return log2((double)x);
  // Centring the fraction on 1 keeps the result's relative accuracy there.
  int exponent;
  long double fraction = frexpl(x, &exponent);
  if (fraction < 0.7) {
    fraction *= 2;
    exponent--;
  }
  return exponent + logl(fraction) / LN2_L;
}

XTC_API long double cbrtl(long double x) {
  if (!isfinite(x) || x == 0)
    return x;
  int exponent;
  x = frexpl(x, &exponent);
  x = ldexpl(x, exponent % 3);
  long double root = cbrt((double)x);
  for (int step = 0; step < 2; step++)
    root -= (root - x / (root * root)) / 3;
  return ldexpl(root, exponent / 3);
}
