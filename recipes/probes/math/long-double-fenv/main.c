#include <fenv.h>
#include <float.h>
#include <stdio.h>
#include <tgmath.h>

#define SHOW(call) printf(#call " %.12Lg\n", (long double)(call))

// One function of each shape.
static void long_double(void) {
  long double whole, x = 2.5L;
  int n;
  SHOW(sinl(x));
  SHOW(expl(x));
  SHOW(log2l(x));
  SHOW(powl(x, 3.5L));
  SHOW(fmal(x, x, 1));
  SHOW(ilogbl(x));
  SHOW(lroundl(x));
  SHOW(llrintl(x));
  SHOW(ldexpl(x, 4));
  SHOW(scalblnl(x, -4));
  SHOW(frexpl(x, &n));
  SHOW(n);
  SHOW(modfl(x, &whole));
  SHOW(whole);
  SHOW(remquol(x, 0.75L, &n));
  SHOW(n);
  SHOW(nexttowardf(1, x));
  SHOW(isnan(nanl("")) != 0);
  SHOW(cabsl(x + I));
  SHOW(cimagl(cpowl(x + I, x)));
  // <tgmath.h> picks the form from the argument.
  SHOW(sqrt(x));
  SHOW(cimag(sqrt(-x + 0 * I)));
  SHOW(sizeof sqrt(2.0f));
  // In n32 and n64, these need the second double of an argument and of a result.
  long double tiny = ldexpl(1, 6 - LDBL_MANT_DIG);
  SHOW((sqrtl(1 + 2 * tiny) - 1) / tiny > 0.9);
  SHOW(fabsl(atanl(1) * 4 - 3.14159265358979323846264338327950288L) < tiny);
}

// With no FENV_ACCESS, volatiles keep each operation in its place.
static volatile double one = 1, zero = 0, ten = 10, huge = DBL_MAX, tiny = DBL_MIN, result;

static void rounding(const char *name, int mode) {
  fesetround(mode);
  volatile double tenth = one / ten, negative = -one / ten, fused = fma(one, one, tiny);
  volatile double up = rint(1.5), down = nearbyint(-1.5);
  long whole = lrint(2.5);
  int kept = fegetround() == mode;
  fesetround(FE_TONEAREST);
  printf("%s (%d): %a %a %a %g %g %ld\n", name, kept, tenth, negative, fused, up, down, whole);
}

static void flags(const char *after) {
  int raised = fetestexcept(FE_ALL_EXCEPT);
  printf("%s:%s%s%s%s%s\n", after, raised & FE_INVALID ? " invalid" : "",
         raised & FE_DIVBYZERO ? " divide-by-zero" : "", raised & FE_OVERFLOW ? " overflow" : "",
         raised & FE_UNDERFLOW ? " underflow" : "", raised & FE_INEXACT ? " inexact" : "");
}

#define FLAGS(operation) (feclearexcept(FE_ALL_EXCEPT), result = (operation), flags(#operation))

static void environment(void) {
  fenv_t saved;
  fexcept_t invalid;
  FLAGS(feraiseexcept(FE_INVALID));
  fegetexceptflag(&invalid, FE_INVALID);
  feholdexcept(&saved);
  flags("feholdexcept");
  fesetround(FE_UPWARD);
  int rounds = FLT_ROUNDS;
  result = one / zero;
  feupdateenv(&saved);
  flags("feupdateenv");
  printf("FLT_ROUNDS %d, then %d\n", rounds, FLT_ROUNDS);
  fesetenv(FE_DFL_ENV);
  flags("fesetenv");
  fesetexceptflag(&invalid, FE_ALL_EXCEPT);
  flags("fesetexceptflag");
  printf("unknown mode refused: %d\n", fesetround(12345) != 0);
}

int main(void) {
  long_double();
  rounding("nearest", FE_TONEAREST);
  rounding("toward zero", FE_TOWARDZERO);
  rounding("upward", FE_UPWARD);
  rounding("downward", FE_DOWNWARD);
  FLAGS(one / ten);
  FLAGS(one / zero);
  FLAGS(zero / zero);
  FLAGS(huge * ten);
  FLAGS(tiny * tiny);
  FLAGS(rint(0.5));
  FLAGS(nearbyint(0.5));
  FLAGS(fma(ten, ten, one));
  FLAGS(fma(tiny, 0.1, tiny / 4));
  FLAGS(logb(zero));
  FLAGS(fmod(one, zero));
  FLAGS(pow(ten, 2000));
  FLAGS(nextafter(zero, one));
  // A NaN that is quiet elsewhere signals on a MIPS, and would raise "invalid" here.
  FLAGS(nan("") + one);
  environment();
  return 0;
}
