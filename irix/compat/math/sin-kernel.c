#include "kernels.h"

// Taylor series, from the terms in r^3 and r^4 on.
static const double sine[] = {
    -1. / 6,        1. / 120,        -1. / 5040,          1. / 362880,
    -1. / 39916800, 1. / 6227020800, -1. / 1307674368000, 1. / 355687428096000};
static const double cosine[] = {
    1. / 24,        -1. / 720,         1. / 40320,          -1. / 3628800,
    1. / 479001600, -1. / 87178291200, 1. / 20922789888000, -1. / 6402373705728000};

static wide sin_near_zero(wide r) {
  if (fabs(r.hi) < 0x1p-40)
    return r;
  double square = r.hi * r.hi;
  return ordered_sum(r.hi, r.hi * square * POLYNOMIAL(sine, square) + r.lo * (1 - square / 2));
}

static wide cos_near_zero(wide r) {
  if (fabs(r.hi) < 0x1p-40)
    return widen(1);
  wide square = exact_product(r.hi, r.hi), head = ordered_sum(1, -square.hi / 2);
  double tail = square.hi * square.hi * POLYNOMIAL(cosine, square.hi);
  return ordered_sum(head.hi, tail + (head.lo - square.lo / 2 - r.hi * r.lo));
}

wide __xtc_sin(unsigned n, wide r) {
  wide result = n & 1 ? cos_near_zero(r) : sin_near_zero(r);
  return n & 2 ? wide_negate(result) : result;
}
