// The long double functions. glibc works each out in IEEE quad, which has 7 bits more.
#include "pair.h"

#include <math.h>
#include <stdint.h>

#include "serve.h"

#if _MIPS_SIM != _ABIO32

// There is no library here for arithmetic on quads, so libm's functions stand in for operators.

static long double widen(double value) {
  int exponent = 0;
  uint64_t bits = __builtin_bit_cast(uint64_t, frexp(value, &exponent));
  uint64_t biased = value == 0 ? 0 : isfinite(value) ? exponent + 16382 : 0x7fff;
  struct {
    uint64_t high, low;
  } quad = {(bits >> 63 << 63) | biased << 48 | bits << 12 >> 16, bits << 60};
  return __builtin_bit_cast(long double, quad);
}

long double toHost(Pair value) {
  if (value.lo == 0 || !isfinite(value.hi))
    return widen(value.hi);
  // A low part that a quad has no room for still decides how the number rounds.
  double least = fabs(value.hi) * 0x1p-111;
  return fmal(widen(value.hi), 1,
              widen(fabs(value.lo) < least ? copysign(least, value.lo) : value.lo));
}

Pair::Pair(long double value) : hi(daddl(value, -0.0L)), lo(0) {
  if (hi == 0 || !isfinite(hi)) {
    hi = hi == 0 ? copysign(0, __builtin_bit_cast(Pair, value).hi) : hi;
    return;
  }
  int error = errno;
  double rest = dsubl(value, widen(hi)), sum = hi + rest;
  errno = error;
  if (isfinite(sum))
    lo = hi - sum + rest, hi = sum;
}

template <class T> struct OnIrix {
  using Type = T;
};
template <> struct OnIrix<long double> {
  using Type = Pair;
};

/// IRIX's prototype, given glibc's.
template <class Result, class... Parameters>
auto withPairs(Result (*)(Parameters...)) ->
    typename OnIrix<Result>::Type (*)(typename OnIrix<Parameters>::Type...);

#define FORWARD_PAIRS(name)                                                                        \
  SERVE_ADDRESS(name, wrap(decltype(withPairs(name))(), [](auto... all) { return name(all...); }))
FOR_EACH(FORWARD_PAIRS, acoshl, acosl, asinhl, asinl, atan2l, atanhl, atanl, cbrtl, ceill, coshl,
         cosl, dreml, erfcl, erfl, exp2l, expl, expm1l, fdiml, finitel, floorl, fmaxl, fminl, fmodl,
         gammal, hypotl, isnanl, j0l, j1l, jnl, lgammal, llrintl, llroundl, log10l, log1pl, log2l,
         logbl, logl, lrintl, lroundl, nanl, nearbyintl, powl, remquol, rintl, roundl, scalbl,
         sinhl, sinl, sqrtl, tanhl, tanl, tgammal, truncl, y0l, y1l, ynl)

// The rest keep every bit of a pair, or depend on how many it has.

static Pair withSign(Pair x, Pair sign) {
  return signbit(x.hi) == signbit(sign.hi) ? x : Pair(copysign(x.hi, sign.hi), -x.lo);
}

template <class Count> static Pair scale(Pair x, Count count) {
  ErrnoScope scope;
  double hi = scalbln(x.hi, count);
  int error = errno;
  double lo = isnormal(hi) ? scalbln(x.lo, count) : 0;
  errno = error;
  return {hi, lo};
}

static Pair fraction(Pair x, int *exponent) {
  frexpl(toHost(x), exponent);
  return scale(x, -*exponent);
}

static Pair splitWhole(Pair x, Pair *whole) {
  long double quad;
  Pair rest = modfl(toHost(x), &quad);
  *whole = quad;
  return rest;
}

/// Steps by the last of 106 bits.
static Pair next(Pair x, Pair toward) {
  if (isunordered(x.hi, toward.hi) || (x.hi == toward.hi && x.lo == toward.lo))
    return isnan(x.hi) ? x : toward;
  bool up = x.hi == toward.hi ? x.lo < toward.lo : x.hi < toward.hi;
  if (isinf(x.hi))
    return withSign({__DBL_MAX__, 0x1.ffffffffffffep969}, x);
  long double from = toHost(x), direction = up ? 1.0L : -1.0L;
  int last = ilogbl(nextafterl(from, up ? HUGE_VALL : -HUGE_VALL)) - 105;
  return fmal(direction, ldexpl(1, last < -1074 ? -1074 : last), from);
}

SERVE_ADDRESS(copysignl, withSign)
SERVE_ADDRESS(fabsl, +[](Pair x) { return withSign(x, {1, 0}); })
SERVE_ADDRESS(frexpl, fraction)
SERVE_ADDRESS(ldexpl, scale<int>)
SERVE_ADDRESS(modfl, splitWhole)
SERVE_ADDRESS(nextafterl, next)
SERVE_ADDRESS(nexttowardl, next)
SERVE_ADDRESS(scalblnl, scale<long>)
SERVE_ADDRESS(scalbnl, scale<int>)

#endif
