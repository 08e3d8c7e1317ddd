#include "../bits.h"

XTC_API float fabsf(float x) { return __builtin_fabsf(x); }
