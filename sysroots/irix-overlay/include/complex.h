/* C99 <complex.h>.

   Most IRIX systems have no such header. Where one exists it is left unread: it needs MIPSpro's
   __I__, and the functions are always ours. */
#ifndef __XTC_COMPLEX_H
#define __XTC_COMPLEX_H

/* In C++, `complex` is the standard library's template. */
#ifndef __cplusplus
#define complex _Complex
#define _Complex_I (__extension__ 1.0iF)
#define I _Complex_I
#define CMPLX(x, y) __builtin_complex((double)(x), (double)(y))
#define CMPLXF(x, y) __builtin_complex((float)(x), (float)(y))
#define CMPLXL(x, y) __builtin_complex((long double)(x), (long double)(y))
#endif

/* T is the real type, Z the complex one and S the suffix that goes with them. */
/* clang-format off */
#define __XTC_COMPLEX(T, Z, S)                                                                     \
  Z cacos##S(Z), casin##S(Z), catan##S(Z), ccos##S(Z), csin##S(Z), ctan##S(Z);                     \
  Z cacosh##S(Z), casinh##S(Z), catanh##S(Z), ccosh##S(Z), csinh##S(Z), ctanh##S(Z);               \
  Z cexp##S(Z), clog##S(Z), cpow##S(Z, Z), csqrt##S(Z), conj##S(Z), cproj##S(Z);                   \
  T cabs##S(Z), carg##S(Z), cimag##S(Z), creal##S(Z);
/* clang-format on */

#ifdef __cplusplus
extern "C" {
#endif
__XTC_COMPLEX(double, double _Complex, )
__XTC_COMPLEX(float, float _Complex, f)
__XTC_COMPLEX(long double, long double _Complex, l)
#ifdef __cplusplus
}
#endif

#undef __XTC_COMPLEX

#endif
