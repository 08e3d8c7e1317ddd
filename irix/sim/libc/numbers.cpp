// Reading numbers, dividing them, and making them up.
#include <ctype.h>
#include <stdint.h>
#include <stdlib.h>
#include <wchar.h>

#include "pair.h"
#include "serve.h"

FORWARD(abs, atoi, atol, atoll, labs, llabs, strtol, strtoll, strtoul, strtoull, wcstol, wcstoll,
        wcstoul, wcstoull)

template <class Irix, class Host> static Irix quotient(Host host) { return {host.quot, host.rem}; }

SERVE(irix_div_t, div, int a, int b) { return quotient<irix_div_t>(div(a, b)); }
SERVE(irix_ldiv_t, ldiv, long a, long b) { return quotient<irix_ldiv_t>(ldiv(a, b)); }
SERVE(irix_lldiv_t, lldiv, long long a, long long b) { return quotient<irix_lldiv_t>(lldiv(a, b)); }

/// IRIX reads decimal numbers only: no hexadecimal, "inf" or "nan".
template <class Real, class Char>
static Real decimal(Real (*parse)(const Char *, Char **), const Char *text, Char **end) {
  const Char *first = text;
  while (*first < 128 && *first > 0 && isspace(*first))
    first++;
  bool negative = *first == '-';
  first += negative || *first == '+';
  bool hexadecimal = first[0] == '0' && (first[1] == 'x' || first[1] == 'X');
  if (!hexadecimal && (*first == '.' || (*first >= '0' && *first <= '9')))
    return parse(text, end);
  if (end)
    *end = const_cast<Char *>(hexadecimal ? first + 1 : text);
  return hexadecimal && negative ? -Real(0) : 0;
}

SERVE(double, atof, const char *text) { return decimal<double, char>(strtod, text, nullptr); }
SERVE(double, strtod, const char *text, char **end) { return decimal(strtod, text, end); }
SERVE(float, strtof, const char *text, char **end) { return decimal(strtof, text, end); }
SERVE(double, wcstod, const wchar_t *text, wchar_t **end) { return decimal(wcstod, text, end); }
SERVE(float, wcstof, const wchar_t *text, wchar_t **end) { return decimal(wcstof, text, end); }

template <class Char, long double (*parse)(const Char *, Char **)>
static Pair decimalPair(const Char *text, Char **end) {
  ErrnoScope scope;
  return decimal(parse, text, end);
}
SERVE_ADDRESS(strtold, decimalPair<char, strtold>)
SERVE_ADDRESS(wcstold, decimalPair<wchar_t, wcstold>)

// A seed gives the sequence that it gives on SGI's libc.

static unsigned congruent(unsigned value) { return value * 1103515245 + 12345; }

static unsigned randSeed = 1;

SERVE(int, rand_r, unsigned *seed) { return (*seed = congruent(*seed)) >> 16 & irix_RAND_MAX; }
SERVE(int, rand) { return serve_rand_r(&randSeed); }
SERVE(void, srand, unsigned seed) { randSeed = seed; }

/// A lagged Fibonacci generator, x[n] = x[n - 3] + x[n - 31], in the 128 bytes that initstate
/// takes.
struct Lagged {
  unsigned oldest;
  uint32_t history[31];

  uint32_t next() {
    uint32_t sum = history[(oldest + 3) % 31] += history[oldest];
    oldest = (oldest + 1) % 31;
    return sum;
  }
};
static Lagged builtIn, *lagged = &builtIn;

/// A smaller state holds only this mark and the last number of the sequence of rand.
static constexpr unsigned isSmall = 31;

SERVE(void, srandom, unsigned seed) {
  if (lagged->oldest == isSmall)
    return void(lagged->history[0] = seed);
  for (uint32_t &word : lagged->history) {
    word = seed;
    seed = congruent(seed);
  }
  lagged->oldest = 0;
  for (int i = 0; i < 310; i++)
    lagged->next();
}

SERVE(long, random) {
  return lagged->oldest == isSmall
             ? (lagged->history[0] = congruent(lagged->history[0])) & 0x7fffffff
             : lagged->next() >> 1;
}

SERVE(char *, setstate, const char *state) {
  char *previous = reinterpret_cast<char *>(lagged);
  lagged = reinterpret_cast<Lagged *>(const_cast<char *>(state));
  return previous;
}

SERVE(char *, initstate, unsigned seed, char *state, size_t size) {
  if (size < 8)
    return nullptr;
  char *previous = serve_setstate(state);
  lagged->oldest = size < sizeof(Lagged) ? isSmall : 0;
  return serve_srandom(seed), previous;
}

FORWARD(drand48, erand48, jrand48, lcong48, lrand48, mrand48, nrand48, seed48, srand48)
FORWARD(a64l, ecvt, fcvt, gcvt, l64a)

[[gnu::constructor]] static void seedGenerators() {
  serve_srandom(1);
  srand48(0x1234abcd);
}
