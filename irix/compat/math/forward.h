// Defines the float or long double form of a function as a call to the double one. There is a macro
// for each shape of signature; CMakeLists.txt writes one small file per function that uses it.
//
// No system header is read, which keeps these many files quick to compile.
#include "compat.h"

#ifdef FLOAT_FORM
typedef float real;
typedef float _Complex complex_real;
#define FORM(name) name##f
#define REENTRANT_FORM(name) name##f_r
#define NARROW(x) __xtc_narrow(x)
float __xtc_narrow(double x);
#else
typedef long double real;
typedef long double _Complex complex_real;
#define FORM(name) name##l
#define REENTRANT_FORM(name) name##l_r
#define NARROW(x) (x)
#endif

// clang-format off
#define UNARY(f) \
  double f(double); \
  XTC_API real FORM(f)(real x) { return NARROW(f(x)); }
#define BINARY(f) \
  double f(double, double); \
  XTC_API real FORM(f)(real x, real y) { return NARROW(f(x, y)); }
#define TERNARY(f) \
  double f(double, double, double); \
  XTC_API real FORM(f)(real x, real y, real z) { return NARROW(f(x, y, z)); }

#define TO(type, f) \
  type f(double); \
  XTC_API type FORM(f)(real x) { return f(x); }
#define TO_INT(f) TO(int, f)
#define TO_LONG(f) TO(long, f)
#define TO_LONG_LONG(f) TO(long long, f)

#define WITH(type, f, form) \
  double f(double, type); \
  XTC_API real form(real x, type other) { return NARROW(f(x, other)); }
#define WITH_INT(f) WITH(int, f, FORM(f))
#define WITH_LONG(f) WITH(long, f, FORM(f))
#define WITH_LONG_DOUBLE(f) WITH(long double, f, FORM(f))
#define INT_OUT(f) WITH(int *, f, FORM(f))
#define REENTRANT(f) WITH(int *, f##_r, REENTRANT_FORM(f))

#define ORDER_FIRST(f) \
  double f(int, double); \
  XTC_API real FORM(f)(int n, real x) { return NARROW(f(n, x)); }
#define FROM_STRING(f) \
  double f(const char *); \
  XTC_API real FORM(f)(const char *tag) { return f(tag); }
#define QUOTIENT(f) \
  double f(double, double, int *); \
  XTC_API real FORM(f)(real x, real y, int *n) { return f(x, y, n); }
#define REAL_OUT(f) \
  double f(double, double *); \
  XTC_API real FORM(f)(real x, real *out) { \
    double second, first = f(x, &second); \
    *out = second; \
    return first; \
  }
#define TWO_OUT(f) \
  void f(double, double *, double *); \
  XTC_API void FORM(f)(real x, real *first, real *second) { \
    double a, b; \
    f(x, &a, &b); \
    *first = a; \
    *second = b; \
  }

#define COMPLEX(f) \
  double _Complex f(double _Complex); \
  XTC_API complex_real FORM(f)(complex_real z) { return f(z); }
#define COMPLEX_BINARY(f) \
  double _Complex f(double _Complex, double _Complex); \
  XTC_API complex_real FORM(f)(complex_real z, complex_real w) { return f(z, w); }
#define COMPLEX_TO_REAL(f) \
  double f(double _Complex); \
  XTC_API real FORM(f)(complex_real z) { return NARROW(f(z)); }
// clang-format on
