// IRIX's fails gnulib's tests.
#include "../pair.h"

XTC_API long double fmal(long double x, long double y, long double z) {
  if (!isfinite(x) || !isfinite(y) || x == 0 || y == 0)
    return x * y + z;
  if (!isfinite(z))
    return z;
  if (z == 0)
    return x * y;

  // Work near 1. A term that is this much smaller than the other is lost in the rounding.
  int x_exponent, y_exponent, z_exponent;
  x = frexpl(x, &x_exponent);
  y = frexpl(y, &y_exponent);
  long double fraction = frexpl(z, &z_exponent);
  int exponent = x_exponent + y_exponent, lead = z_exponent - exponent;
  if (lead > 300)
    return z;
  return ldexpl(__xtc_sum_of_products(x, y, 0, 0, lead < -600 ? 0 : ldexpl(fraction, lead)),
                exponent);
}
