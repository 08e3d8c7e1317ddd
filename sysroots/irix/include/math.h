/* Mathematics, as of C89 and System V. The C99 functions of 6.5's libm are not declared. */
#ifndef __IRIX_MATH_H
#define __IRIX_MATH_H

#include <internal/base.h>

#define M_E 2.71828182845904523536
#define M_LOG2E 1.44269504088896340736
#define M_LOG10E 0.434294481903251827651
#define M_LN2 0.693147180559945309417
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.785398163397448309616
#define M_1_PI 0.318309886183790671538
#define M_2_PI 0.636619772367581343076
#define M_2_SQRTPI 1.12837916709551257390
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.707106781186547524401
#ifndef MAXFLOAT
#define MAXFLOAT __FLT_MAX__
#endif

__IRIX_BEGIN_C

/* measured; sourced (LLVM ports) for n32 and n64. As on IRIX, this is no constant expression. */
extern double __huge_val;
#ifndef HUGE_VAL
#define HUGE_VAL __huge_val
#endif

double acos(double);
double asin(double);
double atan(double);
double ceil(double);
double cos(double);
double cosh(double);
double exp(double);
double fabs(double);
double floor(double);
double log(double);
double log10(double);
double sin(double);
double sinh(double);
double sqrt(double);
double tan(double);
double tanh(double);
double atan2(double, double);
double fmod(double, double);
double frexp(double, int *);
double ldexp(double, int);
double modf(double, double *);
double pow(double, double);

#if _SGIAPI || defined(_XOPEN_SOURCE)
extern int signgam;

double acosh(double);
double asinh(double);
double atanh(double);
double cbrt(double);
double erf(double);
double erfc(double);
double expm1(double);
double gamma(double);
double j0(double);
double j1(double);
double lgamma(double);
double log1p(double);
double logb(double);
double rint(double);
double y0(double);
double y1(double);
double hypot(double, double);
double jn(int, double);
double nextafter(double, double);
double remainder(double, double);
double scalb(double, double);
double yn(int, double);
#if __IRIX_LIBC_6_5
int ilogb(double);
#endif
#ifndef __cplusplus
int isnan(double);
#endif
#endif

#if _SGIAPI
double copysign(double, double);
double drem(double, double);
int finite(double);
double trunc(double);

float acosf(float);
float asinf(float);
float atanf(float);
float ceilf(float);
float cosf(float);
float coshf(float);
float expf(float);
float expm1f(float);
float fabsf(float);
float floorf(float);
float logf(float);
float log10f(float);
float log1pf(float);
float sinf(float);
float sinhf(float);
float sqrtf(float);
float tanf(float);
float tanhf(float);
float truncf(float);
float atan2f(float, float);
float fmodf(float, float);
float hypotf(float, float);
float modff(float, float *);
float powf(float, float);
#endif

/* sourced (gnulib, LLVM ports) */
#if _SGIAPI && __IRIX_LIBC_6_5
long double acosl(long double);
long double asinl(long double);
long double atanl(long double);
long double ceill(long double);
long double cosl(long double);
long double coshl(long double);
long double erfl(long double);
long double erfcl(long double);
long double expl(long double);
long double fabsl(long double);
long double floorl(long double);
long double lgammal(long double);
long double logl(long double);
long double log10l(long double);
long double log1pl(long double);
long double logbl(long double);
long double rintl(long double);
long double sinl(long double);
long double sinhl(long double);
long double sqrtl(long double);
long double tanl(long double);
long double tanhl(long double);
long double truncl(long double);
long double atan2l(long double, long double);
long double copysignl(long double, long double);
long double fmodl(long double, long double);
long double hypotl(long double, long double);
long double nextafterl(long double, long double);
long double powl(long double, long double);
long double frexpl(long double, int *);
long double ldexpl(long double, int);
long double modfl(long double, long double *);
long double scalbl(long double, long double);
int finitel(long double);
int isnanl(long double);
#endif

__IRIX_END_C

#endif
