#include "kernels.h"

// pi/2 in four parts. The first three have 33 bits, so their multiples up to 2^20 are exact.
static const double quarter_turn[] = {0x1.921fb544p0, 0x1.0b4611a6p-34, 0x1.3198a2ep-69,
                                      0x1.b839a252049c1p-104};

// The binary digits of 2/pi, after 64 zeros.
static const unsigned two_over_pi[] = {
    0,          0,          0xa2f9836e, 0x4e441529, 0xfc2757d1, 0xf534ddc0, 0xdb629599, 0x3c439041,
    0xfe5163ab, 0xdebbc561, 0xb7246e3a, 0x424dd2e0, 0x06492eea, 0x09d1921c, 0xfe1deb1c, 0xb129a73e,
    0xe88235f5, 0x2ebb4484, 0xe99c7026, 0xb45f7e41, 0x3991d639, 0x835339f4, 0x9c845f8b, 0xbdf9283b,
    0x1ff897ff, 0xde05980f, 0xef2f118b, 0x5a0a6d1f, 0x6d367ecf, 0x27cb09b7, 0x4f463f66, 0x9e5fea2d,
    0x7527bac7, 0xebe5f17b, 0x3d0739f7, 0x8a5292ea, 0x6bfb5fb1, 0x1f8d5d08, 0x56033046};

enum { LIMBS = 6 };

// The 32 digits of 2/pi that start with the one worth 2^-place.
static unsigned digits_from(int place) {
  int word = (place + 63) / 32, shift = (place + 63) % 32;
  return (unsigned)(((bits)two_over_pi[word] << 32 | two_over_pi[word + 1]) >> (32 - shift));
}

// Multiplies |x| by 2/pi in fixed point, with 2 bits before the point and 190 after. Earlier digits
// of 2/pi would only add whole turns, and later ones are too small to count.
static unsigned reduce_large(double x, wide *r) {
  int exponent;
  bits significand = split_integer(x, &exponent), carry = 0;
  unsigned limbs[LIMBS];
  for (int i = LIMBS - 1; i >= 0; i--) {
    bits digits = digits_from(exponent - 1 + 32 * i);
    bits low = digits * (unsigned)significand + (unsigned)carry;
    limbs[i] = (unsigned)low;
    carry = (low >> 32) + (carry >> 32) + digits * (significand >> 32);
  }
  unsigned n = (limbs[0] + (1U << 29)) >> 30;
  double unit = 0x1p-30;
  wide fraction = widen((int)(limbs[0] - (n << 30)) * unit);
  for (int i = 1; i < LIMBS; i++)
    fraction = wide_add(fraction, widen(limbs[i] * (unit *= 0x1p-32)));
  *r = wide_multiply(x < 0 ? wide_negate(fraction) : fraction, wide_half_pi);
  return x < 0 ? -n : n;
}

unsigned __xtc_reduce_angle(double x, wide *r) {
  if (fabs(x) <= wide_pi.hi / 4) {
    *r = widen(x);
    return 0;
  }
  if (fabs(x) >= 0x1p20)
    return reduce_large(x, r);
  int n = (int)(x * (2 / wide_pi.hi) + magnitude_with_sign(0.5, x));
  wide first = exact_sum(x - n * quarter_turn[0], -n * quarter_turn[1]);
  wide second = exact_sum(first.hi, -n * quarter_turn[2]);
  *r = ordered_sum(second.hi, first.lo + second.lo - n * quarter_turn[3]);
  return (unsigned)n;
}
