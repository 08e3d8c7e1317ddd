// Always ours, so that it agrees with rint.
#include "../bits.h"
#include <fenv.h>

XTC_API double nearbyint(double x) {
  fenv_t saved;
  // The volatiles hold the arithmetic between the two calls.
  volatile double value = x;
  feholdexcept(&saved);
  value = by_rounding_mode(value);
  fesetenv(&saved);
  return value;
}
