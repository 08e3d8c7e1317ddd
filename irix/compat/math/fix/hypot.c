// IRIX's gives NaN for an infinity and a NaN.
#include "../kernels.h"

XTC_API double hypot(double x, double y) {
  if (isinf(x) || isinf(y))
    return HUGE_VAL;
  if (isunordered(x, y) || x == 0 || y == 0)
    return fabs(x) + fabs(y);
  int large_exponent, small_exponent, x_is_larger = fabs(x) > fabs(y);
  double large = split(x_is_larger ? x : y, &large_exponent);
  double small = split(x_is_larger ? y : x, &small_exponent);
  if (large_exponent - small_exponent > 60)
    return fabs(x) + fabs(y);
  small *= power_of_two(small_exponent - large_exponent);

  wide square = wide_add(exact_product(large, large), exact_product(small, small));
  double root = sqrt(square.hi);
  // One step of Newton's method brings in the square's low half.
  root += wide_subtract(square, exact_product(root, root)).hi / (2 * root);
  return __xtc_scale(root, large_exponent);
}
