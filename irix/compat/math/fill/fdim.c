#include "../bits.h"
#include <errno.h>

XTC_API double fdim(double x, double y) {
  if (islessequal(x, y))
    return 0;
  double difference = x - y;
  if (isinf(difference) && isfinite(x) && isfinite(y))
    __xtc_set_errno(ERANGE);
  return difference;
}
