// IRIX's loses the sign of a zero result.
#include "../kernels.h"

XTC_API double fmod(double x, double y) {
  if (isunordered(x, y))
    return x + y;
  if (isinf(x) || y == 0)
    return __xtc_domain_error();
  unsigned quotient;
  return magnitude_with_sign(__xtc_modulo(x, y, &quotient), x);
}
