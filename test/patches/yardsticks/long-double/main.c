// Prints what long double arithmetic gives for seeded arguments: main SEED ROUNDS.
// Each line has a name, then "~" and the bits of a pair or "=" and text, then the arguments.
#define _GNU_SOURCE
#include <complex.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __powerpc__
// Exact arithmetic shows that glibc 2.36 gets the low part of these wrong for some arguments.
static long double nearer(long double rest, long double y) {
  if (fabsl(rest) <= fabsl(y) / 2)
    return rest;
  // One subtraction of pairs may round, so the halves are taken one at a time.
  y = copysignl(y, rest);
  const double restHigh = rest, yHigh = y;
  return (restHigh - yHigh) + ((rest - restHigh) - (y - yHigh));
}
#define remainderl(x, y) nearer(fmodl(x, y), y)
#define remquol(x, y, n) (remquol(x, y, n), remainderl(x, y))
#define modfl(x, whole) copysignl(x - (*(whole) = truncl(x)), x)
#define asinhl(x) (fabsl(x) < 2 ? asinhl(x) : copysignl(logl(fabsl(x) + hypotl(x, 1)), x))
#endif

typedef long double real;
typedef unsigned long long bits;

union pair {
  real value;
  double parts[2];
  bits bits[2];
};

static bits state;
static bits next(void) {
  state = state * 6364136223846793005 + 1442695040888963407;
  return state >> 32;
}
static bits next_wide(void) {
  bits high = next();
  return high << 32 | next();
}

// A number of 106 bits, from 2^least to 2^(most + 1). No long double arithmetic makes it.
static real pick(int least, int most) {
  int exponent = least + (int)(next() % (most - least + 1));
  bits sign = next() << 63;
  union pair x = {.bits = {sign | (bits)(exponent + 1023) << 52 | next_wide() >> 12}};
  if (next() % 8)
    x.parts[1] = ldexp((double)((long long)next_wide() >> 11), exponent - 105);
  return x.value;
}

static real x, y;

static void end_line(void) {
  union pair a = {x}, b = {y};
  printf(" for %a%+a, %a%+a\n", a.parts[0], a.parts[1], b.parts[0], b.parts[1]);
}

static void show_real(const char *name, real value) {
  union pair result = {value};
  printf("%s ~ %llx %llx", name, result.bits[0], result.bits[1]);
  end_line();
}

#define SHOW(expression) show_real(#expression, expression)
#define TEXT(format, expression) (printf(#expression " = " format, expression), end_line())
#define SHOW_COMPLEX(call) (SHOW(creall(call)), SHOW(cimagl(call)))

static void arithmetic(void) {
  SHOW(x + y), SHOW(x - y), SHOW(x * y), SHOW(x / y), SHOW(-x);
  TEXT("%d", x < y), TEXT("%d", x == y), TEXT("%d", x >= (double)x);
  TEXT("%a", (double)x), TEXT("%a", (float)x);
  TEXT("%d", !!signbit(x)), TEXT("%d", !!isinf(x)), TEXT("%d", !!isnan(x));
}

static void conversions(void) {
  long long whole = (long long)next_wide() >> next() % 64;
  SHOW((real)whole), SHOW((real)(bits)whole), SHOW((real)(int)whole), SHOW((real)(unsigned)whole);
  x = pick(-2, 62), y = pick(-2, 30);
  TEXT("%lld", (long long)x), TEXT("%llu", (bits)(2 * fabsl(x)));
  TEXT("%d", (int)y), TEXT("%u", (unsigned)(2 * fabsl(y)));
  x = (real)whole - 0x1p-30L;
  TEXT("%lld", (long long)x);

  x = pick(0, 125);
  __int128 wide = (__int128)x;
  TEXT("%llx", (bits)wide), TEXT("%llx", (bits)(wide >> 64));
  TEXT("%llx", (bits)((unsigned __int128)(4 * fabsl(x)) >> 40));
  SHOW((real)wide), SHOW((real)(unsigned __int128)(wide < 0 ? -wide : wide));
}

static void text(void) {
  char number[80];
  x = pick(-900, 1000), y = pick(-10, 110);
  TEXT("%.35Le", x), TEXT("%Lg", x), TEXT("%.12Lf", y);
  bits first = next_wide(), second = next_wide();
  sprintf(number, "%llu.%llue%d", first, second, (int)(next() % 560) - 290);
  SHOW(strtold(number, NULL));
  sprintf(number, "%La", x);
  sscanf(number, "%Lf", &y);
  TEXT("%d", y == x);
}

static void exact_functions(void) {
  int n;
  real whole;
  x = pick(-3, 108), y = pick(-3, 40);
  SHOW(floorl(x)), SHOW(ceill(x)), SHOW(truncl(x)), SHOW(roundl(x)), SHOW(roundevenl(x));
  SHOW(rintl(x)), SHOW(nearbyintl(x)), SHOW(modfl(x, &whole)), SHOW(whole), SHOW(frexpl(x, &n));
  SHOW(fmaxl(x, y)), SHOW(fminl(x, y)), SHOW(copysignl(x, y)), SHOW(scalbnl(x, -70));
  SHOW(nextafterl(x, y)), SHOW(fmodl(x, y)), SHOW(remainderl(x, y)), SHOW(remquol(x, y, &n));
  TEXT("%d", n % 8), TEXT("%d", ilogbl(x)), TEXT("%lld", llroundl(y)), TEXT("%lld", llrintl(y));
}

static void other_functions(void) {
  x = pick(-20, 4), y = pick(-20, -1);
  SHOW(sinl(x)), SHOW(expl(x)), SHOW(logl(fabsl(x))), SHOW(sqrtl(fabsl(x))), SHOW(atan2l(x, y));
  SHOW(asinhl(x)), SHOW(acoshl(1.0L + fabs(x))), SHOW(atanhl(y)), SHOW(cbrtl(x)), SHOW(tgammal(x));
  SHOW(exp2l(x)), SHOW(exp10l(x)), SHOW(expm1l(x)), SHOW(log2l(fabsl(x)));
  SHOW(fdiml(x, y)), SHOW(fmal(x, y, -(double)x * (double)y)), SHOW(__builtin_powil(x, 5));

  y = pick(-20, 4);
  long double complex z = __builtin_complex(x, y);
  SHOW_COMPLEX(csqrtl(z)), SHOW_COMPLEX(cexpl(z)), SHOW_COMPLEX(clogl(z)), SHOW_COMPLEX(csinl(z));
  SHOW_COMPLEX(ctanhl(z)), SHOW_COMPLEX(casinl(z)), SHOW_COMPLEX(cacoshl(z));
  SHOW_COMPLEX(catanhl(z)), SHOW(cabsl(z * z)), SHOW(cabsl(1 / z));
}

int main(int argc, char **argv) {
  if (argc != 3)
    return 2;
  state = atoi(argv[1]);
  TEXT("%d", LDBL_MANT_DIG), TEXT("%d", LDBL_DIG), TEXT("%d", LDBL_MIN_EXP);
  TEXT("%d", (int)sizeof(real)), TEXT("%d", (int)_Alignof(real));
  SHOW(LDBL_MAX), SHOW(LDBL_MIN), SHOW(LDBL_EPSILON), SHOW(0.1L);

  static const real edges[] = {0, -0.0L, 1, -0.1L, LDBL_MIN, 0x1p1000L, INFINITY, -INFINITY};
  for (int i = 0; i < 64; i++)
    x = edges[i / 8], y = edges[i % 8], arithmetic();

  for (int rounds = atoi(argv[2]); rounds; rounds--) {
    x = pick(-400, 400), y = pick(-400, 400), arithmetic();
    x = pick(0, 1), y = pick(0, 1), arithmetic();
    conversions(), text(), exact_functions(), other_functions();
  }
}
