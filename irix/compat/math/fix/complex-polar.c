#include "../complex-parts.h"

XTC_API real cabs(complex_real z) { return hypot(RE(z), IM(z)); }
XTC_API real carg(complex_real z) { return atan2(IM(z), RE(z)); }
