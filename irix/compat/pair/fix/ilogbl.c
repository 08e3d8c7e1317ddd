// Always ours, because it has to agree with our FP_ILOGB0 and FP_ILOGBNAN.
#include "../pair.h"

XTC_API int ilogbl(long double x) {
  // The high part may have been rounded up to a power of two.
  double hi = fabs((double)x);
  return isfinite(hi) && fabsl(x) < hi ? ilogb(from_bits(to_bits(hi) - 1)) : ilogb(hi);
}
