/* System V's names, and macros that need another compiler. */
#ifndef _MOCK_MATH_H
#define _MOCK_MATH_H

#include <core/math.h>

__MOCK_BEGIN_C
#if _SGIAPI
enum version { mock_svid, mock_ansi };
struct mock_pair {
  double first, second;
};
double cabs(struct mock_pair);
float fsin(float), fcos(float), fsqrt(float), fexp(float), flog(float), ffloor(float);
#define DOMAIN 1
#define SING 2
#define OVERFLOW 3
#define UNDERFLOW 4
#define HUGE 3.4e38f
#endif
__MOCK_END_C

#if MOCK_LATE && defined(__c99)
#define FP_NAN 7
#define isnan(x) __generic(x, mock_isnan)(x)
#define isinf(x) __generic(x, mock_isinf)(x)
#define isfinite(x) __generic(x, mock_isfinite)(x)
#define fpclassify(x) __generic(x, mock_fpclassify)(x)
#define signbit(x) __generic(x, mock_signbit)(x)
#define isgreater(x, y) __generic(x, y, mock_isgreater)(x, y)
#define isunordered(x, y) __generic(x, y, mock_isunordered)(x, y)
#endif

#endif
