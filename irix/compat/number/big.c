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

uint32_t __xtc_big_divide(struct big *big, uint32_t divisor) {
  uint32_t remainder = 0;
  for (int i = big->count; i--;) {
    uint64_t dividend = (uint64_t)remainder << 32 | big->limbs[i];
    big->limbs[i] = (uint32_t)(dividend / divisor);
    remainder = (uint32_t)dividend - big->limbs[i] * divisor;
  }
  if (big->count && !big->limbs[big->count - 1])
    big->count--;
  return remainder;
}

bool __xtc_big_scale(struct big *big, uint32_t base, int exponent) {
  uint32_t most = UINT32_MAX / base;
  bool lost = false;
  for (int left = exponent < 0 ? -exponent : exponent; left;) {
    uint32_t power = 1;
    for (; left && power <= most; left--)
      power *= base;
    if (exponent > 0)
      __xtc_big_multiply_add(big, power, 0);
    else
      lost |= __xtc_big_divide(big, power) != 0;
  }
  return lost;
}
