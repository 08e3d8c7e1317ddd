/* C99 <math.h> over any IRIX <math.h>. docs/maths.md says where each function comes from. */
#ifndef __XTC_MATH_H
#define __XTC_MATH_H

/* IRIX's cabs takes a struct of its own. The name belongs to <complex.h>. Its enum version would
   take that name from every C++ program. */
#pragma push_macro("version")
#pragma push_macro("cabs")
#pragma push_macro("cabsf")
#pragma push_macro("cabsl")
#ifdef __cplusplus
#define version __irix_version
#endif
#define cabs __irix_cabs
#define cabsf __irix_cabsf
#define cabsl __irix_cabsl
#include_next <math.h>
#pragma pop_macro("version")
#pragma pop_macro("cabs")
#pragma pop_macro("cabsf")
#pragma pop_macro("cabsl")

/* IRIX's reads a variable in libc, so it cannot initialise a static. */
#undef HUGE_VAL
#define HUGE_VAL (__builtin_huge_val())

#if !defined(__STRICT_ANSI__) || defined(__cplusplus) || __STDC_VERSION__ >= 199901L

typedef float float_t;
typedef double double_t;

#undef HUGE_VALF
#undef HUGE_VALL
#undef INFINITY
#undef NAN
#define HUGE_VALF (__builtin_huge_valf())
#define HUGE_VALL (__builtin_huge_vall())
#define INFINITY (__builtin_inff())
#define NAN (__builtin_nanf(""))

/* These values never reach libm: fpclassify is a builtin, and ilogb is always ours. */
#undef FP_NAN
#undef FP_INFINITE
#undef FP_ZERO
#undef FP_SUBNORMAL
#undef FP_NORMAL
#undef FP_ILOGB0
#undef FP_ILOGBNAN
#define FP_NAN 0
#define FP_INFINITE 1
#define FP_ZERO 2
#define FP_SUBNORMAL 3
#define FP_NORMAL 4
#define FP_ILOGB0 (-__INT_MAX__)
#define FP_ILOGBNAN __INT_MAX__

/* Our fma is done in software. */
#undef FP_FAST_FMA
#undef FP_FAST_FMAF
#undef FP_FAST_FMAL

/* SGI's libm sets errno, but often returns a stored NaN or infinity and raises no flag. */
#undef MATH_ERRNO
#undef MATH_ERREXCEPT
#undef math_errhandling
#define MATH_ERRNO 1
#define MATH_ERREXCEPT 2
#define math_errhandling MATH_ERRNO

/* Late IRIX headers build these on MIPSpro's __generic, and early ones have none. */
#undef fpclassify
#undef isfinite
#undef isinf
#undef isnan
#undef isnormal
#undef signbit
#undef isgreater
#undef isgreaterequal
#undef isless
#undef islessequal
#undef islessgreater
#undef isunordered
#define fpclassify(x) __builtin_fpclassify(FP_NAN, FP_INFINITE, FP_NORMAL, FP_SUBNORMAL, FP_ZERO, x)
#define isfinite(x) __builtin_isfinite(x)
#define isinf(x) __builtin_isinf(x)
#define isnan(x) __builtin_isnan(x)
#define isnormal(x) __builtin_isnormal(x)
#define signbit(x) __builtin_signbit(x)
#define isgreater(x, y) __builtin_isgreater(x, y)
#define isgreaterequal(x, y) __builtin_isgreaterequal(x, y)
#define isless(x, y) __builtin_isless(x, y)
#define islessequal(x, y) __builtin_islessequal(x, y)
#define islessgreater(x, y) __builtin_islessgreater(x, y)
#define isunordered(x, y) __builtin_isunordered(x, y)

/* Which of these IRIX declares depends on the release and on feature macros. Repeating a
   prototype is harmless, so all are here. T is the type and S the suffix that goes with it. */
/* clang-format off */
#define __XTC_MATH_C99(T, S)                                                                       \
  T acos##S(T), asin##S(T), atan##S(T), atan2##S(T, T), cos##S(T), sin##S(T), tan##S(T);           \
  T acosh##S(T), asinh##S(T), atanh##S(T), cosh##S(T), sinh##S(T), tanh##S(T);                     \
  T exp##S(T), exp2##S(T), expm1##S(T), log##S(T), log10##S(T), log1p##S(T), log2##S(T);           \
  T frexp##S(T, int *), ldexp##S(T, int), logb##S(T), modf##S(T, T *);                             \
  T scalbn##S(T, int), scalbln##S(T, long);                                                        \
  T cbrt##S(T), fabs##S(T), hypot##S(T, T), pow##S(T, T), sqrt##S(T);                              \
  T erf##S(T), erfc##S(T), lgamma##S(T), tgamma##S(T);                                             \
  T ceil##S(T), floor##S(T), nearbyint##S(T), rint##S(T), round##S(T), trunc##S(T);                \
  T fmod##S(T, T), remainder##S(T, T), remquo##S(T, T, int *);                                     \
  T copysign##S(T, T), nan##S(const char *), nextafter##S(T, T), nexttoward##S(T, long double);    \
  T fdim##S(T, T), fmax##S(T, T), fmin##S(T, T), fma##S(T, T, T);                                  \
  int ilogb##S(T);                                                                                 \
  long lrint##S(T), lround##S(T);                                                                  \
  __extension__ long long llrint##S(T), llround##S(T);

#if !defined(__STRICT_ANSI__) || defined(_GNU_SOURCE) || __STDC_VERSION__ >= 202311L
#define __XTC_MATH_EXTENSIONS(T, S)                                                                \
  T exp10##S(T), roundeven##S(T), lgamma##S##_r(T, int *);                                         \
  void sincos##S(T, T *, T *);
#else
#define __XTC_MATH_EXTENSIONS(T, S)
#endif
/* clang-format on */

#ifdef __cplusplus
extern "C" {
#endif
__XTC_MATH_C99(double, )
__XTC_MATH_C99(float, f)
__XTC_MATH_C99(long double, l)
__XTC_MATH_EXTENSIONS(double, )
__XTC_MATH_EXTENSIONS(float, f)
__XTC_MATH_EXTENSIONS(long double, l)
#ifdef __cplusplus
}
#endif

#undef __XTC_MATH_C99
#undef __XTC_MATH_EXTENSIONS

#endif /* C99 */
#endif
