#include "../kernels.h"

XTC_API long long llround(double x) { return __xtc_to_integer(to_nearest(x), 0x1p63); }
