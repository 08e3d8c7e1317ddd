// The arithmetic here is on volatiles so that it happens at run time and raises its flag.
#include "kernels.h"
#include <errno.h>

double __xtc_domain_error(void) {
  volatile double zero = 0;
  __xtc_set_errno(EDOM);
  zero /= zero;
  return zero;
}

double __xtc_pole_error(double sign) {
  volatile double zero = 0;
  __xtc_set_errno(ERANGE);
  return magnitude_with_sign(1 / zero, sign);
}

long long __xtc_to_integer(double whole, double limit) {
  if (whole >= -limit && whole < limit)
    return (long long)whole;
  __xtc_domain_error();
  return (long long)-limit;
}
