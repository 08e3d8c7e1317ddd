// IRIX's nextafter is wrong for subnormals and infinities; nexttoward takes a long double.
#include "../bits.h"
#include <errno.h>

// The square overflows or underflows just when the step did, and so raises the right flag.
#define REPORT_RANGE(type, from, to)                                                               \
  if (!isnormal(to)) {                                                                             \
    volatile type square = isinf(to) || to == 0 ? from : to;                                       \
    square *= square;                                                                              \
    __xtc_set_errno(ERANGE);                                                                       \
  }

XTC_API double nextafter(double x, double y) {
  if (isunordered(x, y))
    return x + y;
  if (x == y)
    return y;
  double next = x == 0 ? magnitude_with_sign(__DBL_DENORM_MIN__, y)
                       : from_bits(to_bits(x) + ((x < y) == (x > 0) ? 1 : -1));
  REPORT_RANGE(double, x, next)
  return next;
}

XTC_API float nexttowardf(float x, long double y) {
  if (isunordered(x, y))
    return x + y;
  if (x == y)
    return y;
  union {
    float value;
    unsigned bits;
  } next = {x};
  if (x == 0)
    next.value = y > 0 ? __FLT_DENORM_MIN__ : -__FLT_DENORM_MIN__;
  else
    next.bits += (x < y) == (x > 0) ? 1 : -1;
  REPORT_RANGE(float, x, next.value)
  return next.value;
}

XTC_API double nexttoward(double x, long double y) {
  return nextafter(x, isunordered(x, y) || x == y ? (double)y : x < y ? HUGE_VAL : -HUGE_VAL);
}

XTC_API float nextafterf(float x, float y) { return nexttowardf(x, y); }
