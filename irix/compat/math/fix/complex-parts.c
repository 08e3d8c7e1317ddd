#include "../complex-parts.h"

XTC_API real creal(complex_real z) { return RE(z); }
XTC_API real cimag(complex_real z) { return IM(z); }
XTC_API complex_real conj(complex_real z) { return make(RE(z), -IM(z)); }

XTC_API complex_real cproj(complex_real z) {
  return isinf(RE(z)) || isinf(IM(z)) ? make(HUGE_VAL, magnitude_with_sign(0, IM(z))) : z;
}
