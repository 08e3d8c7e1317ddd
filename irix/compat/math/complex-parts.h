// What the complex functions share. They are all in libxtcfix.a: IRIX's cabs takes a struct, and
// how MIPSpro passes a _Complex to the others has not been checked against clang.
//
// Each is written for the type `real`, which is double unless LONG_FORM is defined.
#pragma once

#include "kernels.h"
#include <complex.h>

#ifdef LONG_FORM
#include "complex-long.h"
#else
#include "complex-double.h"
#endif

#define RE(z) (__real__(z))
#define IM(z) (__imag__(z))

// Multiplying by I instead would turn infinities into NaNs and lose the signs of zeros.
static inline complex_real make(real re, real im) { return __builtin_complex(re, im); }
static inline complex_real times_i(complex_real z) { return make(-IM(z), RE(z)); }
static inline complex_real over_i(complex_real z) { return make(IM(z), -RE(z)); }
