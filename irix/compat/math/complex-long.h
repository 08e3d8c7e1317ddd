// What complex-double.h has, for a pair of doubles. Each function's name becomes its long form.
#pragma once

#include "../pair/pair.h"

typedef long double real;
typedef long double complex complex_real;

#define LN2 LN2_L
#define HALF_PI 1.57079632679489661923132169163975144L
#define FAR 0x1p56
#define ONE_SIDED 38

static inline real exp_times(real x, real factor) {
  if (factor == 0)
    return factor;
  if (fabsl(x) < 600)
    return expl(x) * factor;
  real root = expl(fminl(x, 2000) / 4);
  return factor * root * root * root * root;
}

static inline real half_exp_times(real x, real factor) {
  return fabsl(factor) < 0x1p-500 ? exp_times(x, factor) / 2 : exp_times(x, factor / 2);
}

static inline real norm_minus_one(real x, real y) { return __xtc_sum_of_products(x, x, y, y, -1); }

static inline real log_norm(real x, real y, int exponent) {
  return logl(x * x + y * y) + exponent * LN2;
}

#undef fabs
#undef magnitude_with_sign
#define fabs fabsl
#define magnitude_with_sign copysignl
#define cabs cabsl
#define cacos cacosl
#define cacosh cacoshl
#define carg cargl
#define casin casinl
#define casinh casinhl
#define catan catanl
#define catanh catanhl
#define ccos ccosl
#define ccosh ccoshl
#define cexp cexpl
#define cimag cimagl
#define clog clogl
#define conj conjl
#define cpow cpowl
#define cproj cprojl
#define creal creall
#define csin csinl
#define csinh csinhl
#define csqrt csqrtl
#define ctan ctanl
#define ctanh ctanhl
#define asinh asinhl
#define atan2 atan2l
#define cos cosl
#define cosh coshl
#define exp expl
#define hypot hypotl
#define log logl
#define log1p log1pl
#define sin sinl
#define sinh sinhl
#define sqrt sqrtl
#define tan tanl
#define tanh tanhl
