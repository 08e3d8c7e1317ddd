#include "../kernels.h"

XTC_API double scalbln(double x, long n) { return __xtc_scale(x, n); }
