#include "../kernels.h"

XTC_API long long llrint(double x) { return __xtc_to_integer(by_rounding_mode(x), 0x1p63); }
