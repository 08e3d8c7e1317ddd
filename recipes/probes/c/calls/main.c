#include <dlfcn.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

typedef int Sprintf(char *, const char *, ...);
typedef int Vsprintf(char *, const char *, va_list);

static void forward(Vsprintf *function, char *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  function(text, format, arguments);
  va_end(arguments);
}

/* The compatibility library replaces printf, so libc's own has to be looked up. The arguments
   outnumber the registers, and put 64-bit values in odd and even slots. */
static void variable_arguments(void) {
  void *libc = dlopen("libc.so.1", RTLD_LAZY);
  const char *format = "%d %.2f %s %lld %c %.1f %ld %.3f %d %lld %.1f";
  char text[128];
  ((Sprintf *)dlsym(libc, "sprintf"))(text, format, -1, 2.25, "three", -4000000000LL, '5', 6.5, -7L,
                                      8.125, 9, 1LL << 40, 11.5);
  printf("sprintf: %s\n", text);
  forward((Vsprintf *)dlsym(libc, "vsprintf"), text, format, -1, 2.25, "three", -4000000000LL, '5',
          6.5, -7L, 8.125, 9, 1LL << 40, 11.5);
  printf("vsprintf: %s\n", text);
}

static void floating_point(void) {
  int exponent;
  double whole;
  double mantissa = frexp(48.0, &exponent);
  double fraction = modf(-2.75, &whole);
  printf("frexp %g %d, modf %g %g, ldexp %g\n", mantissa, exponent, whole, fraction, ldexp(1.5, 4));
  printf("pow %g, atan2 %.6f, jn %.6f\n", pow(2.0, 10.0), atan2(1.0, -1.0), jn(2, 1.0));
  printf("sqrtf %g, powf %g, atof %g\n", sqrtf(6.25f), powf(1.5f, 2.0f), atof("-1.25e2"));
}

static void small_structs(void) {
  div_t i = div(-17, 5);
  ldiv_t l = ldiv(100000L, -7L);
  lldiv_t ll = lldiv(50000000003LL, 10LL);
  printf("div %d %d, ldiv %ld %ld, lldiv %lld %lld\n", i.quot, i.rem, l.quot, l.rem, ll.quot,
         ll.rem);
}

/* In o32 these are calls to the compiler's runtime. */
static void wide_integers(void) {
  volatile long long dividend = -9000000000000000007LL, divisor = 1000000007;
  volatile unsigned long long largest = ~0ULL;
  volatile double real = -1e15;
  printf("signed %lld %lld\n", dividend / divisor, dividend % divisor);
  printf("unsigned %llu %llu\n", largest / divisor, largest % divisor);
  printf("conversions %lld %.0f\n", (long long)real, (double)largest);
  printf("strtoll %lld, llabs %lld\n", strtoll("-123456789abc", NULL, 16), llabs(dividend));
}

int main(void) {
  variable_arguments();
  floating_point();
  small_structs();
  wide_integers();
  return 0;
}
