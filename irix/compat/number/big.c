#include "big.h"

void __xtc_big_multiply_add(struct big *big, uint32_t factor, uint32_t addend) {
  uint32_t carry = addend;
  for (int i = 0; i < big->count; i++) {
    uint64_t product = (uint64_t)big->limbs[i] * factor + carry;
    big->limbs[i] = (uint32_t)product;
    carry = product >> 32;
  }
  if (carry)
    big->limbs[big->count++] = carry;
}

void __xtc_big_add(struct big *big, int64_t addend) {
  for (int i = 0; addend; i++) {
    if (i == big->count)
      big->limbs[big->count++] = 0;
    addend += big->limbs[i];
    big->limbs[i] = (uint32_t)addend;
    addend >>= 32;
  }
  while (big->count && !big->limbs[big->count - 1])
    big->count--;
}

// Divides high * 2^32 + low, where high is less than the divisor, whose top bit is set. In o32 a
// 64-bit division is a slow call, so this takes two steps of 16 bits. It leaves the remainder in
// high.
static uint32_t divide_pair(uint32_t *high, uint32_t low, uint32_t divisor) {
  uint32_t quotient = 0;
  for (int step = 0; step < 2; step++, low <<= 16) {
    uint32_t digit = *high / (divisor >> 16), rest = *high % (divisor >> 16);
    while (rest < 0x10000 &&
           (digit > 0xffff || digit * (divisor & 0xffff) > (rest << 16 | low >> 16)))
      digit--, rest += divisor >> 16;
    *high = (*high << 16 | low >> 16) - digit * divisor;
    quotient = quotient << 16 | digit;
  }
  return quotient;
}

uint32_t __xtc_big_divide(struct big *big, uint32_t divisor) {
  int shift = __builtin_clz(divisor);
  uint32_t remainder = 0; // shifted, as the divisor is
  for (int i = big->count; i--;) {
    remainder |= big->limbs[i] >> 1 >> (31 - shift);
    big->limbs[i] = divide_pair(&remainder, big->limbs[i] << shift, divisor << shift);
  }
  if (big->count && !big->limbs[big->count - 1])
    big->count--;
  return remainder >> shift;
}

const uint32_t __xtc_fives[] = {1,     5,      25,      125,     625,      3125,      15625,
                                78125, 390625, 1953125, 9765625, 48828125, 244140625, 1220703125};

bool __xtc_big_scale(struct big *big, uint32_t base, int exponent) {
  const int most = base == 2 ? 31 : 13;
  bool lost = false;
  for (int left = exponent < 0 ? -exponent : exponent; left;) {
    int step = left < most ? left : most;
    uint32_t power = base == 2 ? 1u << step : __xtc_fives[step];
    left -= step;
    if (exponent > 0)
      __xtc_big_multiply_add(big, power, 0);
    else
      lost |= __xtc_big_divide(big, power) != 0;
  }
  return lost;
}
