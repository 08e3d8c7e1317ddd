#include "../complex-parts.h"

XTC_API double cabs(double complex z) { return hypot(RE(z), IM(z)); }
XTC_API double carg(double complex z) { return atan2(IM(z), RE(z)); }
