// Twelve digits of a double and five of a float hide any last-bit difference between libms.
#include <complex.h>
#include <errno.h>
#include <float.h>
#include <math.h>
#include <stdio.h>

static void show(double x, int digits) {
  if (isnan(x))
    printf(" nan");
  else
    printf(" %.*g", digits, x);
}

static void line(const char *name, double x, float y) {
  printf("%s", name);
  show(x, 12);
  show(y, 5);
  printf("\n");
}

static void complex_line(const char *name, double complex z, float complex w) {
  printf("%s", name);
  show(creal(z), 12);
  show(cimag(z), 12);
  show(crealf(w), 5);
  show(cimagf(w), 5);
  printf("\n");
}

static void error_line(const char *call, double x) {
  const char *error = errno == EDOM ? "EDOM" : errno == ERANGE ? "ERANGE" : "no error";
  printf("%s", call);
  show(x, 12);
  printf(" %s\n", error);
}

#define REAL(name, ...) line(#name "(" #__VA_ARGS__ ")", name(__VA_ARGS__), name##f(__VA_ARGS__))
#define COMPLEX(name, ...)                                                                         \
  complex_line(#name "(" #__VA_ARGS__ ")", name(__VA_ARGS__), name##f(__VA_ARGS__))
#define ERROR(call) error_line(#call, (errno = 0, call))

static void ordinary(void) {
  REAL(acos, 0.25);
  REAL(asin, 0.25);
  REAL(atan, 3);
  REAL(atan2, 1, -3);
  REAL(cos, 100);
  REAL(sin, 100);
  REAL(tan, 100);
  REAL(acosh, 3);
  REAL(asinh, -3);
  REAL(atanh, 0.25);
  REAL(cosh, 3);
  REAL(sinh, 3);
  REAL(tanh, 0.5);
  REAL(exp, 3);
  REAL(exp2, 10.5);
  REAL(expm1, 0x1p-20);
  REAL(log, 3);
  REAL(log10, 3);
  REAL(log1p, 0x1p-20);
  REAL(log2, 3);
  REAL(cbrt, -10);
  REAL(hypot, 3, 5);
  REAL(pow, 3, 2.5);
  REAL(sqrt, 3);
  REAL(erf, 0.5);
  REAL(erfc, 3);
  REAL(lgamma, 100);
  REAL(tgamma, -2.5);
  REAL(round, -2.5);
  REAL(rint, 2.5);
  REAL(nearbyint, 3.5);
  REAL(lround, 2.5);
  REAL(llround, -0x1p40);
  REAL(lrint, -2.5);
  REAL(llrint, 0x1p40);
  REAL(fmod, 0x1p100, 7);
  REAL(remainder, 11, 3);
  REAL(copysign, 2, -0.0);
  REAL(fdim, 5, 3);
  REAL(ilogb, 1000);
  REAL(logb, 0.1);
  REAL(scalbn, 3, 10);
  REAL(scalbln, 3, -10);
  int n;
  REAL(remquo, 11, -3, &n);
  printf("quotient %d\n", n % 8);
  REAL(frexp, 48, &n);
  printf("exponent %d\n", n);
  REAL(lgamma, -0.5);
  printf("signgam %d\n", signgam);
}

// Most of these are results that SGI's own libm gets wrong.
static void special(void) {
  REAL(ceil, -0.5);
  REAL(floor, -0.0);
  REAL(trunc, -0.5);
  REAL(rint, -0.25);
  REAL(fmod, -1, 1);
  REAL(sin, -0.0);
  REAL(cos, M_PI_2);
  REAL(sin, 0x1p100);
  REAL(atan2, 0.0, -0.0);
  REAL(hypot, INFINITY, NAN);
  REAL(pow, 1, NAN);
  REAL(pow, -1, INFINITY);
  REAL(pow, -0.0, 3);
  REAL(pow, DBL_MIN, 1 + DBL_EPSILON);
  REAL(erfc, 12);
  REAL(lgamma, 1 - DBL_EPSILON / 2);
  REAL(lgamma, -8388607.5);
  REAL(logb, 0x1p-1070);
  REAL(ldexp, 1, -1074);
  REAL(nextafter, 0, -1);
  REAL(nexttoward, INFINITY, 0);
  REAL(fmax, NAN, 1);
  REAL(fmin, 1, NAN);
  REAL(nan, "");
  REAL(fma, 1 + 0x1p-30, 1 - 0x1p-30, -1);
  REAL(fma, 1 + 0x1p-20, 1 - 0x1p-20, -1);
  double whole;
  int n;
  ERROR(modf(-INFINITY, &whole));
  ERROR(frexp(INFINITY, &n));
  ERROR(sin(INFINITY));
  ERROR(log(-1));
  ERROR(log2(0));
  ERROR(atanh(1));
  ERROR(pow(0, -1));
  ERROR(pow(-8, 0.5));
  ERROR(expm1(1000));
  ERROR(exp2f(200));
  ERROR(tgamma(-1));
}

static void classes(void) {
  static const char *const names[] = {[FP_NAN] = "nan",
                                      [FP_INFINITE] = "infinite",
                                      [FP_ZERO] = "zero",
                                      [FP_SUBNORMAL] = "subnormal",
                                      [FP_NORMAL] = "normal"};
  static volatile double values[] = {NAN, -HUGE_VAL, -0.0, 1e-310, 1e-40, 1};
  for (int i = 0; i < 6; i++) {
    double x = values[i];
    printf("%s, as float %s: finite %d, negative %d, less than 1 %d\n", names[fpclassify(x)],
           names[fpclassify((float)x)], !!isfinite(x), !!signbit(x), isless(x, 1));
  }
}

static void complex_functions(void) {
  double complex z = 0.75 - 1.5 * I;
  COMPLEX(cabs, z);
  COMPLEX(carg, z);
  COMPLEX(conj, z);
  COMPLEX(csqrt, z);
  COMPLEX(cexp, z);
  COMPLEX(clog, z);
  COMPLEX(cpow, z, z);
  COMPLEX(ccos, z);
  COMPLEX(csin, z);
  COMPLEX(ctan, z);
  COMPLEX(ccosh, z);
  COMPLEX(csinh, z);
  COMPLEX(ctanh, z);
  COMPLEX(cacos, z);
  COMPLEX(casin, z);
  COMPLEX(catan, z);
  COMPLEX(cacosh, z);
  COMPLEX(casinh, z);
  COMPLEX(catanh, z);
  COMPLEX(csqrt, conj(-4));
  COMPLEX(clog, conj(-1));
  COMPLEX(cproj, conj(-INFINITY));
  complex_line("z / conj(z)", z / conj(z), (float complex)z / conjf(z));
}

int main(void) {
  ordinary();
  special();
  classes();
  complex_functions();
  return 0;
}
