#include "compat.h"
#include "number.h"

#include <errno.h>

bool __xtc_rounds_up(bool negative, bool odd, bool half, bool sticky) {
  if (!half && !sticky)
    return false;
  // Let the FPU round a number with the same last three bits: at 2^52 a double has no fraction.
  static const double wholes[] = {0x1p52, 0x1p52 + 1}, fractions[] = {0, 0.25, 0.5, 0.75};
  volatile double whole = wholes[odd], fraction = fractions[2 * half + sticky];
  if (negative) {
    whole = -whole;
    fraction = -fraction;
  }
  volatile double sum = whole + fraction;
  return sum != whole;
}

union real __xtc_round_real(enum precision precision, bool negative, uint64_t significand,
                            long long exponent, bool sticky) {
  int width = precision == SINGLE ? 24 : 53;
  int max = precision == SINGLE ? 127 : 1023, min = 1 - max;
  uint64_t infinity = (uint64_t)(2 * max + 1) << (width - 1);
  uint64_t bits = 0;

  if (significand) {
    int zeros = __builtin_clzll(significand);
    significand <<= zeros;
    exponent += 63 - zeros; // now that of the leading bit

    // Leave the bits to keep and one more, the half.
    long long drop = 63 - width + (exponent < min ? min - exponent : 0);
    uint64_t kept = drop < 64 ? significand >> drop : 0;
    sticky |= drop >= 64 || kept << drop != significand;
    bool half = kept & 1;
    kept >>= 1;
    kept += __xtc_rounds_up(negative, kept & 1, half, sticky);

    // The leading bit, and any carry out of it, adds to the exponent field.
    if (exponent <= max)
      bits = kept + (exponent < min ? 0 : (uint64_t)(exponent - min) << (width - 1));
    bool overflow = exponent > max || bits == infinity;
    if (overflow)
      bits = infinity - !__xtc_rounds_up(negative, true, true, true);
    if (overflow || (exponent < min && (half || sticky)))
      __xtc_set_errno(ERANGE);
  }

  if (precision == SINGLE)
    return (union real){.float_bits = (uint32_t)bits | (uint32_t)negative << 31};
  return (union real){.part_bits = {bits | (uint64_t)negative << 63, 0}};
}
