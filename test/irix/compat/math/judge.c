// Compares evaluated records with glibc and prints one JSON line per function and precision.
#include "cases.h"
#include <float.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(LDBL_MANT_DIG >= 64, "the reference needs a long double wider than double");

struct score {
  int cases, wrong, wrong_errno;
  double ulps;
  struct record worst, first_wrong, first_wrong_errno;
};

static int named(const struct record *r, const char *name) {
  return strcmp(functions[(int)r->function].name, name) == 0;
}

// Where C leaves the result to the implementation, or the width of long decides it.
static int unspecified(const struct record *r) {
  double x = r->in[0], y = r->in[1];
  if (named(r, "lrint") || named(r, "lround"))
    return !(fabs(x) < 0x1p31 - 1);
  if (named(r, "llrint") || named(r, "llround"))
    return !(fabs(x) < 0x1p63);
  // Not C's doing: glibc's remainderf gives a zero the wrong sign when rounding downward.
  if (named(r, "remainder"))
    return r->rounding == 3 && r->out[0] == 0;
  if (named(r, "ilogb"))
    return x == 0 || isnan(x);
  return (named(r, "fmin") || named(r, "fmax")) && x == 0 && y == 0;
}

// Annex G leaves the sign of a zero or an infinity open in some results of non-finite arguments.
// An integer's zero has no sign, whatever its conversion to double makes of it.
static int sign_is_open(const struct record *r, double expected) {
  if (functions[(int)r->function].shape != COMPLEX)
    return named(r, "llrint") || named(r, "llround");
  return (isnan(r->in[0]) || isnan(r->in[1]) || (isinf(r->in[0]) && isinf(r->in[1])) ||
          isnan(r->out[0]) || isnan(r->out[1])) &&
         (expected == 0 || isinf(expected));
}

static int same(double a, double b) {
  return isnan(a) ? isnan(b) : a == b && !signbit(a) == !signbit(b);
}

static double ulps(const struct record *r, double got, long double exact) {
  int digits = r->precision == FLOAT ? FLT_MANT_DIG : DBL_MANT_DIG;
  int lowest = r->precision == FLOAT ? FLT_MIN_EXP : DBL_MIN_EXP, exponent;
  frexpl(exact, &exponent);
  // lgamma's zeros on the negative axis come from cancellation, so the error there is absolute.
  if (named(r, "lgamma") && r->in[0] < 0)
    lowest = 1;
  return ldexpl(fabsl(got - exact), digits - (exponent < lowest ? lowest : exponent));
}

static void judge(const struct record *r, struct score *score) {
  const struct function *f = &functions[(int)r->function];
  long double expected[2], exact[2];
  int error = call(r, (enum precision)r->precision, expected), wrong = 0;
  call(r, LONG_DOUBLE, exact);
  for (int i = 0; i < 2; i++) {
    double got = r->out[i], want = expected[i];
    if (sign_is_open(r, want))
      got = fabs(got), want = fabs(want);
    if (f->check == EXACT || !isfinite(got) || !isfinite(want) || exact[i] == 0)
      wrong |= !same(got, want);
    else if (got == 0 && want == 0 && !same(got, want))
      wrong = 1;
    else if (ulps(r, r->out[i], exact[i]) > score->ulps)
      score->ulps = ulps(r, r->out[i], exact[i]), score->worst = *r;
  }
  if (wrong && !score->wrong++)
    score->first_wrong = *r;
  // errno is optional on underflow, and in complex functions and fma.
  int optional = f->shape == COMPLEX || f->shape == TERNARY ||
                 fabsl(expected[0]) < (r->precision == FLOAT ? FLT_MIN : DBL_MIN);
  if (!optional && error && error != r->error && !score->wrong_errno++)
    score->first_wrong_errno = *r;
  score->cases++;
}

static void print_case(const char *key, int present, const struct record *r) {
  if (present)
    printf(",\"%s\":\"(%a, %a, %a) in mode %g gave (%a, %a), error %g\"", key, r->in[0], r->in[1],
           r->in[2], r->rounding, r->out[0], r->out[1], r->error);
}

int main(void) {
  struct score *scores = calloc(2 * function_count, sizeof *scores);
  struct record record;
  while (read_record(&record))
    if (!unspecified(&record))
      judge(&record, &scores[(int)(2 * record.function + record.precision)]);
  for (int i = 0; i < 2 * function_count; i++) {
    const struct score *s = &scores[i];
    printf("{\"name\":\"%s%s\",\"cases\":%d,\"ulps\":%.3g,\"wrong\":%d,\"wrongErrno\":%d",
           functions[i / 2].name, i % 2 ? "f" : "", s->cases, fmin(s->ulps, 1e300), s->wrong,
           s->wrong_errno);
    print_case("worst", s->ulps > 0, &s->worst);
    print_case("firstWrong", s->wrong, &s->first_wrong);
    print_case("firstWrongErrno", s->wrong_errno, &s->first_wrong_errno);
    puts("}");
  }
  return 0;
}
