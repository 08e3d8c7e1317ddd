#include "pair.h"

enum { TERMS = 18 };

static double *put(double *to, wide x) {
  *to++ = x.lo;
  *to++ = x.hi;
  return to;
}

static double *put_product(double *to, wide a, wide b) {
  to = put(put(to, exact_product(a.lo, b.lo)), exact_product(a.lo, b.hi));
  return put(put(to, exact_product(a.hi, b.lo)), exact_product(a.hi, b.hi));
}

long double __xtc_sum_of_products(long double a, long double b, long double c, long double d,
                                  long double e) {
  double terms[TERMS];
  double *next = put_product(terms, parts_of(a), parts_of(b));
  put(put_product(next, parts_of(c), parts_of(d)), parts_of(e));

  // Each term in turn is carried up through those before it. That keeps the sum exact, and leaves
  // terms that grow in size and share no bit, so that adding them up cannot cancel.
  for (int i = 1; i < TERMS; i++)
    for (int j = 0; j < i; j++) {
      wide sum = exact_sum(terms[j], terms[i]);
      terms[j] = sum.lo;
      terms[i] = sum.hi;
    }
  long double sum = 0;
  for (int i = 0; i < TERMS; i++)
    sum += terms[i];
  return sum;
}
