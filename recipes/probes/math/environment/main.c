#include <fenv.h>
#include <float.h>
#include <math.h>
#include <stdio.h>

static volatile long long zero;

// These hold with no pragma.
__attribute__((noinline)) static void convert_zeros(void) {
  double zeros[] = {zero, (unsigned long long)zero, (unsigned)zero, (float)zero,
                    (float)(unsigned)zero};
  printf("FLT_ROUNDS %d, zeros %g %g %g %g %g\n", FLT_ROUNDS, zeros[0], zeros[1], zeros[2],
         zeros[3], zeros[4]);
}

#pragma STDC FENV_ACCESS ON

static void show_flags(const char *what) {
  int raised = fetestexcept(FE_ALL_EXCEPT);
  printf("%s:%s%s%s\n", what, raised & FE_INVALID ? " invalid" : "",
         raised & FE_DIVBYZERO ? " pole" : "", raised & FE_INEXACT ? " inexact" : "");
}

#define FLAGS(expression)                                                                          \
  (feclearexcept(FE_ALL_EXCEPT), (void)(expression), show_flags(#expression))

int main(void) {
  double one = 1, three = 3, nan = NAN;
  fesetround(FE_UPWARD);
  double up = one / three;
  fesetround(FE_DOWNWARD);
  double down = one / three;
  convert_zeros();
  fesetround(FE_TONEAREST);
  printf("%a %a\n", up, down);

  FLAGS(one / three);
  FLAGS(one / 0);
  FLAGS(one + three);
  FLAGS(nan < one);
  FLAGS(nan == one);
  FLAGS(isless(nan, one));
  FLAGS((unsigned)three);
  FLAGS((unsigned)(three * 1e9));
}
