#include "../kernels.h"

// The product is exact in a double. An inexact sum is moved to its odd neighbour, which can never
// be a tie between floats, so narrowing it gives what a single rounding would.
XTC_API float fmaf(float x, float y, float z) {
  double product = (double)x * y;
  if (!isfinite(product) || !isfinite(z))
    return product + z;
  wide sum = fabs(product) > fabs(z) ? ordered_sum(product, z) : ordered_sum(z, product);
  bits pattern = to_bits(sum.hi);
  if (sum.lo != 0 && pattern % 2 == 0)
    pattern += (sum.lo > 0) == (sum.hi > 0) ? 1 : -1;
  return from_bits(pattern);
}
