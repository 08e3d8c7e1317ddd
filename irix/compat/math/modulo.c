#include "kernels.h"

// Long division of the significands, a bit at a time, so the result is exact.
double __xtc_modulo(double x, double y, unsigned *quotient) {
  *quotient = 0;
  if (fabs(x) < fabs(y))
    return fabs(x);
  int x_exponent, y_exponent;
  bits rest = split_integer(x, &x_exponent), divisor = split_integer(y, &y_exponent);
  unsigned low_bits = 0;
  for (int steps = x_exponent - y_exponent;; steps--, rest <<= 1, low_bits <<= 1) {
    if (rest >= divisor) {
      rest -= divisor;
      low_bits |= 1;
    }
    if (steps == 0)
      break;
  }
  *quotient = low_bits;
  return __xtc_scale((double)(long long)rest, y_exponent);
}
