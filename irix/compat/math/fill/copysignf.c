#include "../bits.h"

// Not by way of double: a conversion need not keep a NaN's sign.
XTC_API float copysignf(float x, float sign) { return __builtin_copysignf(x, sign); }
