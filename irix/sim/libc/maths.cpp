// libm, and the little of it that is in libc. Results are glibc's, so the last bit may differ.
#include <math.h>

#include "serve.h"

FORWARD(fabs, finite, frexp, ldexp, logb, modf, modff, nextafter, scalb)
SERVE(int, isnan, double value) { return value != value; }
SERVE_AS(_isnan, irix_isnan, serve_isnan)
SERVE_AS(_isnand, irix_isnan, serve_isnan)
SERVE_AS(isnand, irix_isnan, serve_isnan)
SERVE(int, isnanf, float value) { return value != value; }
SERVE_AS(_isnanf, irix_isnanf, serve_isnanf)

static double hugeValue = HUGE_VAL;
SERVE_ADDRESS(__huge_val, &hugeValue)
SERVE_ADDRESS(signgam, &signgam)

/// Called by crt1.o. libfpe replaces it, and libc's does nothing.
SERVE_ADDRESS(__readenv_sigfpe, +[] {})

FORWARD(acos, acosf, acosh, asin, asinf, asinh, atan, atan2, atan2f, atanf, atanh, cbrt, ceil,
        ceilf, copysign, cos, cosf, cosh, coshf, drem, erf, erfc, exp, expf, expm1, expm1f, fabsf,
        floor, floorf, fmod, fmodf, gamma, hypot, hypotf, ilogb, j0, j1, jn, lgamma, log, log10,
        log10f, log1p, log1pf, logf, powf, remainder, rint, sin, sinf, sinh, sinhf, sqrt, sqrtf,
        tan, tanf, tanh, tanhf, trunc, truncf, y0, y1, yn)

/// System V's answer for a negative power of zero.
SERVE(double, pow, double x, double y) {
  if (x != 0 || !(y < 0))
    return pow(x, y);
  errno = EDOM;
  return -HUGE_VAL;
}

// IRIX's <math.h> hides these, so the prototypes are glibc's.
#define FORWARD_HIDDEN(name) SERVE_AS(name, name, name)
FOR_EACH(FORWARD_HIDDEN, acoshf, asinhf, atanhf, cbrtf, copysignf, erfcf, erff, exp2, exp2f, fdim,
         fdimf, fma, fmaf, frexpf, ilogbf, ldexpf, lgammaf, llrint, llrintf, llround, llroundf,
         log2, log2f, logbf, lrint, lrintf, lround, lroundf, nan, nanf, nearbyint, nearbyintf,
         nextafterf, remainderf, remquo, remquof, rintf, round, roundf, scalbln, scalblnf, scalbn,
         scalbnf, tgamma, tgammaf)

// As in C99, any NaN is missing data. glibc follows a later rule for signalling ones.
template <class Real> static Real larger(Real a, Real b) { return a > b || b != b ? a : b; }
template <class Real> static Real smaller(Real a, Real b) { return a < b || b != b ? a : b; }
SERVE_AS(fmax, fmax, larger)
SERVE_AS(fmaxf, fmaxf, larger)
SERVE_AS(fmin, fmin, smaller)
SERVE_AS(fminf, fminf, smaller)
