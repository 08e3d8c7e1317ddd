#include "../kernels.h"

XTC_API double scalbn(double x, int n) { return __xtc_scale(x, n); }
