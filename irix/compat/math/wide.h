// Arithmetic on about 106 bits, held as the sum of two doubles. It needs every operation rounded
// on its own (-ffp-contract=off), and products below 2^995.
#pragma once

typedef struct {
  double hi, lo;
} wide;

static const wide wide_pi = {0x1.921fb54442d18p1, 0x1.1a62633145c07p-53};
static const wide wide_half_pi = {0x1.921fb54442d18p0, 0x1.1a62633145c07p-54};
static const wide wide_ln2 = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

static inline wide widen(double x) { return (wide){x, 0}; }
static inline wide wide_negate(wide a) { return (wide){-a.hi, -a.lo}; }
static inline wide wide_abs(wide a) { return a.hi < 0 ? wide_negate(a) : a; }

// Exact, given |a| >= |b|.
static inline wide ordered_sum(double a, double b) {
  double sum = a + b;
  return (wide){sum, b - (sum - a)};
}

static inline wide exact_sum(double a, double b) {
  double sum = a + b, b_taken = sum - a;
  return (wide){sum, (a - (sum - b_taken)) + (b - b_taken)};
}

// Halves of 26 bits, whose products are exact.
static inline wide halves(double a) {
  double spread = a * (0x1p27 + 1), hi = spread - (spread - a);
  return (wide){hi, a - hi};
}

static inline wide exact_product(double a, double b) {
  wide x = halves(a), y = halves(b);
  double product = a * b;
  return (wide){product, x.hi * y.hi - product + x.hi * y.lo + x.lo * y.hi + x.lo * y.lo};
}

// Keeps its relative accuracy however much cancels.
static inline wide wide_add(wide a, wide b) {
  wide high = exact_sum(a.hi, b.hi), low = exact_sum(a.lo, b.lo);
  high = ordered_sum(high.hi, high.lo + low.hi);
  return ordered_sum(high.hi, high.lo + low.lo);
}

static inline wide wide_subtract(wide a, wide b) { return wide_add(a, wide_negate(b)); }

static inline wide wide_multiply(wide a, wide b) {
  wide product = exact_product(a.hi, b.hi);
  return ordered_sum(product.hi, product.lo + (a.hi * b.lo + a.lo * b.hi));
}

static inline wide wide_divide(wide a, wide b) {
  double quotient = a.hi / b.hi;
  wide back = exact_product(quotient, b.hi);
  return ordered_sum(quotient, (a.hi - back.hi - back.lo + a.lo - quotient * b.lo) / b.hi);
}

// c[0] + c[1] x + c[2] x^2 + ..., for an array c.
#define POLYNOMIAL(c, x) polynomial(c, sizeof c / sizeof *c, x)
static inline double polynomial(const double *c, int count, double x) {
  double sum = c[--count];
  while (count > 0)
    sum = sum * x + c[--count];
  return sum;
}
