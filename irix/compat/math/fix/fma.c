// IRIX 6.5's is reported to round wrongly. MIPS IV's madd.d is no help: on most CPUs it rounds
// twice.
#include "../kernels.h"

// (hi 2^64 + lo) 2^exponent. o32 has no 128-bit integer type.
typedef struct {
  bits hi, lo;
  int exponent;
} number;

// The top bit lands on bit 124 or 125, which leaves room for a carry above and 20 zeros below.
static number product_of(double x, double y) {
  int x_exponent, y_exponent;
  bits a = split_integer(x, &x_exponent) << 10, b = split_integer(y, &y_exponent) << 10;
  bits a0 = (unsigned)a, a1 = a >> 32, b0 = (unsigned)b, b1 = b >> 32;
  bits low = a0 * b0, middle = a0 * b1 + a1 * b0 + (low >> 32);
  return (number){a1 * b1 + (middle >> 32), middle << 32 | (unsigned)low,
                  x_exponent + y_exponent - 20};
}

// Shifts right to reach a larger exponent. The last bit records whether anything fell off.
static number aligned(number n, int exponent) {
  while (n.exponent < exponent && (n.hi || n.lo > 1)) {
    int shift = exponent - n.exponent < 63 ? exponent - n.exponent : 63;
    n.lo = n.hi << (64 - shift) | n.lo >> shift | (n.lo << (64 - shift) != 0);
    n.hi >>= shift;
    n.exponent += shift;
  }
  n.exponent = exponent;
  return n;
}

// Leaves the one rounding to an addition in the FPU, so that mode and flags are the FPU's.
static double rounded(number n, double sign) {
  int length = n.hi ? 128 - __builtin_clzll(n.hi) : 64 - __builtin_clzll(n.lo);
  int last_place = n.exponent + length - 53;
  if (last_place < -1074)
    last_place = -1074;
  // The bits that are kept, then two that decide the rounding.
  int shift = n.exponent - (last_place - 2);
  bits kept = shift >= 0 ? n.lo << shift : aligned(n, last_place - 2).lo;
  double whole = from_bits(to_bits(0x1p52) | (kept >> 2 & (HIDDEN_BIT - 1)));
  double fraction = (int)(kept & 3) / 4.;
  double sum = fabs(magnitude_with_sign(whole, sign) + magnitude_with_sign(fraction, sign));
  if (kept >> 2 < HIDDEN_BIT) {
    // Subnormal: the hidden bit was only lent, and the exact scaling below will raise no flag.
    sum -= 0x1p52;
    volatile double underflow = fraction != 0 ? __DBL_MIN__ : 0;
    underflow *= underflow;
  }
  return __xtc_scale(magnitude_with_sign(sum, sign), last_place);
}

XTC_API double fma(double x, double y, double z) {
  if (x == 0 || y == 0 || !isfinite(x) || !isfinite(y))
    return x * y + z;
  if (!isfinite(z))
    return z + z;
  if (z == 0)
    return x * y;

  number a = product_of(x, y), b = product_of(z, 1);
  int exponent = a.exponent > b.exponent ? a.exponent : b.exponent;
  a = aligned(a, exponent);
  b = aligned(b, exponent);
  double sign = (x < 0) != (y < 0) ? -1 : 1;
  if ((sign < 0) == (z < 0))
    return rounded((number){a.hi + b.hi + (a.lo + b.lo < a.lo), a.lo + b.lo, exponent}, sign);
  if (a.hi == b.hi && a.lo == b.lo)
    return x * y + z; // The product is exact, and the rounding mode picks the zero's sign.
  if (a.hi > b.hi || (a.hi == b.hi && a.lo > b.lo))
    return rounded((number){a.hi - b.hi - (a.lo < b.lo), a.lo - b.lo, exponent}, sign);
  return rounded((number){b.hi - a.hi - (b.lo < a.lo), b.lo - a.lo, exponent}, z);
}
