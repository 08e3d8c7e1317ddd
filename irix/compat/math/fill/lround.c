#include "../kernels.h"

XTC_API long lround(double x) { return __xtc_to_integer(to_nearest(x), __LONG_MAX__ + 1UL); }
