#include "../complex-parts.h"

XTC_API complex_real csqrt(complex_real z) {
  real x = RE(z), y = IM(z);
  if (isinf(y))
    return make(HUGE_VAL, y);
  if (x == 0 && y == 0)
    return make(0, y);
  // The root's larger part has no cancellation, and gives the smaller.
  real size = fabs(x) > fabs(y) ? fabs(x) : fabs(y);
  real scale = size > 0x1p1000 ? 0x1p-2 : size < 0x1p-900 ? 0x1p108 : 1;
  real a = fabs(x) * (scale * scale), b = y * (scale * scale);
  real large = sqrt((a + hypot(a, b)) / 2) / scale, small = fabs(y) / (2 * large);
  return x < 0 ? make(small, magnitude_with_sign(large, y))
               : make(large, magnitude_with_sign(small, y));
}
