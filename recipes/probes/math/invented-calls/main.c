// Each comment names the function that the compiler calls in place of what the source says.
#include <math.h>
#include <stdio.h>

static volatile double x = 2.5, y = -7.25;
static volatile float f = 6.5f;
static volatile int n = 5;

#define SHOW(expression) printf(#expression " %.6g\n", (double)(expression))

int main(void) {
  SHOW(pow(2, x));               // exp2
  SHOW(powf(2, f));              // exp2f
  SHOW(pow(2, n));               // ldexp
  SHOW(powf(2, n));              // ldexpf
  SHOW(pow(x, n));               // __powidf2
  SHOW((float)round(f));         // roundf
  SHOW((float)rint(f));          // rintf
  SHOW((float)nearbyint(f));     // nearbyintf
  SHOW((float)cbrt(f));          // cbrtf
  SHOW(__builtin_roundeven(x));  // roundeven
  SHOW(__builtin_fmal(x, y, x)); // fma
  SHOW(__builtin_floorl(y));     // floor

  // LLVM brings these in only on systems that it knows to have them, but other compilers always do.
  double sine, cosine;
  float sine_f, cosine_f;
  sincos(x, &sine, &cosine);
  sincosf(f, &sine_f, &cosine_f);
  printf("sincos %.6g %.6g %.5g %.5g\n", sine, cosine, sine_f, cosine_f);
  SHOW(exp10(x));
  SHOW(exp10f(f - 6));
  return 0;
}
