// IRIX's keeps about nine digits at 7, and gives zero from 10 on.
#include "../kernels.h"

#define STEP (7. / 16)
static const wide two_steps_over_pi = {0x1.1d34a60108f72p-2, 0x1.425e51366bdb4p-56};

// e^-(k STEP)^2, from k = 1
static const double weights[] = {
    0x1.a6cede9f70468p-1,  0x1.dc3448110daaep-2,  0x1.6dc1305420a79p-3,  0x1.7f251ab1af77bp-5,
    0x1.11b4852eaa984p-7,  0x1.0aac5c46eedb6p-10, 0x1.625dd3bbe4b61p-14, 0x1.411fb0da07713p-18,
    0x1.8ce38dc5ae5ddp-23, 0x1.4e8322cdbc1p-28,   0x1.808806e465fddp-34, 0x1.2d7026e60ab5ep-40,
    0x1.42492928e267cp-47, 0x1.d5f5bc1c24081p-55, 0x1.d3556d8de0983p-63};

// erfc(x) = (2x/pi) e^(-x^2) times the integral of e^(-t^2) / (t^2 + x^2) from 0 to infinity. The
// trapezoid rule gives that to e^-(pi/STEP)^2, after a correction for the pole at t = ix.
XTC_API double erfc(double x) {
  if (!isgreater(x, 0.125))
    return 1 - erf(x);
  if (x > 28)
    return isinf(x) ? 0 : __xtc_scale(1, -2000);
  wide square = exact_product(x, x);
  double sum = 0;
  for (int k = sizeof weights / sizeof *weights; k > 0; k--)
    sum += weights[k - 1] / (k * k * (STEP * STEP) + square.hi);
  wide integral = wide_add(exact_product(x, sum), wide_divide(widen(0.5), widen(x)));
  double result =
      __xtc_exp_times(wide_negate(square), wide_multiply(integral, two_steps_over_pi).hi);
  return x < wide_pi.hi / STEP ? result - 2 / (exp(2 * wide_pi.hi / STEP * x) - 1) : result;
}
