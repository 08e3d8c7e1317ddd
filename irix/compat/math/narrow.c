#include "bits.h"
#include <errno.h>

// Rounds a double function's result for its float form, which has a smaller range to report on.
float __xtc_narrow(double x) {
  float result = (float)x;
  if (isfinite(x) && (isinf(result) || fabs(x) >= 0x1p128 || (result == 0 && x != 0)))
    __xtc_set_errno(ERANGE);
  return result;
}
