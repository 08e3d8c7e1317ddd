#include "../complex-parts.h"

XTC_API double creal(double complex z) { return RE(z); }
XTC_API double cimag(double complex z) { return IM(z); }
XTC_API double complex conj(double complex z) { return make(RE(z), -IM(z)); }

XTC_API double complex cproj(double complex z) {
  return isinf(RE(z)) || isinf(IM(z)) ? make(HUGE_VAL, magnitude_with_sign(0, IM(z))) : z;
}
