#include "kernels.h"
#include <errno.h>

double __xtc_scale(double x, long n) {
  if (x == 0 || !isfinite(x))
    return x + x;
  int exponent;
  double significand = split(x, &exponent);
  exponent += n > 3000 ? 3000 : n < -3000 ? -3000 : (int)n;
  if (exponent > 1023) {
    __xtc_set_errno(ERANGE);
    return significand * 0x1p1023 * 2;
  }
  if (exponent >= -1022)
    return significand * power_of_two(exponent);
  // Only the second product rounds.
  double tiny = significand * power_of_two((exponent < -1100 ? -1100 : exponent) + 100) * 0x1p-100;
  if (tiny == 0)
    __xtc_set_errno(ERANGE);
  return tiny;
}
