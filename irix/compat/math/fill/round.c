#include "../bits.h"

XTC_API double round(double x) { return to_nearest(x); }
