#include "kernels.h"

static const wide log_pi = {0x1.250d048e7a1bdp0, 0x1.7abf2ad8d5088p-57};
static const wide log_root_two_pi = {0x1.d67f1c864beb5p-1, -0x1.65b5a1b7ff5dfp-55};
static const wide one_minus_euler = {0x1.b0ee6072093cep-2, 0x1.6cb90701fbfabp-58};

// (-1)^k (zeta(k) - 1) / k, from k = 2
static const double taylor[] = {
    0x1.4a34cc4a60fa6p-2,  -0x1.13e001a557607p-4,  0x1.51322ac7d8483p-6,  -0x1.e404fc218f5f2p-8,
    0x1.7add6eadb6c3p-9,   -0x1.38ac5c2bf8e08p-10, 0x1.0b36af86396e9p-11, -0x1.d3fd4c76d2fc8p-13,
    0x1.a127b0f17d65ap-14, -0x1.78de5bd7c81efp-15, 0x1.580dcee66eb02p-16, -0x1.3cbc963ce2243p-17,
    0x1.2597a39f34aacp-18, -0x1.11b2eb7679541p-19};

// B(2k) / (2k (2k - 1)), from k = 2
static const double stirling[] = {-1. / 360,      1. / 1260, -1. / 1680,      1. / 1188,
                                  -691. / 360360, 1. / 156,  -3617. / 122400, 43867. / 244188};

enum { STIRLING_FROM = 12 };

// log gamma(2 + t), for |t| <= 1/8.
static wide near_two(double t) {
  return wide_multiply(widen(t), wide_add(one_minus_euler, widen(t * POLYNOMIAL(taylor, t))));
}

static wide by_stirling(wide x) {
  wide sum = wide_multiply(wide_add(x, widen(-0.5)), __xtc_log(x));
  sum = wide_add(wide_subtract(sum, x), log_root_two_pi);
  if (x.hi > 0x1p60)
    return sum;
  double inverse_square = 1 / (x.hi * x.hi);
  wide series = wide_add(wide_divide(widen(1), widen(12)),
                         widen(inverse_square * POLYNOMIAL(stirling, inverse_square)));
  return wide_add(sum, wide_divide(series, x));
}

// gamma(x) = gamma(x + n) / (x (x + 1) ... (x + n - 1))
static wide by_recurrence(double x) {
  wide product = widen(x);
  int n = 1;
  for (; x + n < STIRLING_FROM; n++)
    product = wide_multiply(product, exact_sum(x, n));
  return wide_subtract(by_stirling(exact_sum(x, n)), __xtc_log(wide_abs(product)));
}

// gamma(x) gamma(-x) = -pi / (x sin(pi x))
static wide by_reflection(double x) {
  double half_steps = to_nearest(2 * x);
  wide r = wide_multiply(wide_pi, widen(x - half_steps / 2));
  wide divisor = wide_abs(wide_multiply(widen(x), __xtc_sin(is_odd(half_steps), r)));
  return wide_subtract(wide_subtract(log_pi, __xtc_log(divisor)), by_stirling(widen(-x)));
}

wide __xtc_log_gamma(double x, int *sign) {
  *sign = x < 0 && !is_odd(toward_zero(x)) ? -1 : 1;
  if (fabs(x) < 0x1p-70)
    return wide_negate(__xtc_log(widen(fabs(x))));
  // The result passes through zero at 1 and 2, where the general way would cancel.
  if (fabs(x - 1) <= 0.125)
    return wide_subtract(near_two(x - 1), __xtc_log(widen(x)));
  if (fabs(x - 2) <= 0.125)
    return near_two(x - 2);
  if (fabs(x) < STIRLING_FROM)
    return by_recurrence(x);
  return x > 0 ? by_stirling(widen(x)) : by_reflection(x);
}
