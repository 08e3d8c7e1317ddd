#include "../kernels.h"

XTC_API long lrint(double x) { return __xtc_to_integer(by_rounding_mode(x), __LONG_MAX__ + 1UL); }
