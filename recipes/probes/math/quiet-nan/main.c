#include <fenv.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static volatile double zero, sum, table[] = {NAN, 0.0 / 0.0};

__attribute__((noinline)) static void show(const char *what, volatile double x) {
  feclearexcept(FE_ALL_EXCEPT);
  sum = x + 1;
  int raised = fetestexcept(FE_INVALID) != 0;
  printf("%s: nan %d, signals %d\n", what, isnan(sum) != 0, raised);
}

#define SHOW(x) show(#x, x)

int main(void) {
  SHOW(zero / zero);
  SHOW(NAN);
  SHOW(table[0]);
  SHOW(table[1]);
  SHOW(0.0 / 0.0);
  SHOW(INFINITY - INFINITY);
  SHOW((double)(0.0L / 0.0L));
  SHOW(nan(""));
  SHOW(strtod("nan", NULL));
  SHOW(__builtin_nans(""));
  printf("fmax %g\n", fmax(table[0], 1));
}
