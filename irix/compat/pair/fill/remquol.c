#include "../pair.h"

XTC_API long double remquol(long double x, long double y, int *quotient) {
  return __xtc_pair_remainder(x, y, quotient);
}
