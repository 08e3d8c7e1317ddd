// Large powers of 5, for the conversions that can do without the exact arithmetic's hundreds of
// bits.
#include "big.h"

enum { STEP = 13, FIRST_STEP = -27 };

// The first 96 bits of 5^(STEP * n), from n = FIRST_STEP on, with the low limb first.
static const uint32_t powers[][3] = {
    {0x205b896d, 0x0c5811ae, 0x8049a4ac}, {0x79071b9b, 0xb6c10594, 0x91d8a02b},
    {0x419ea3bd, 0x7e3e9188, 0xa5ced43b}, {0xc6050837, 0xed3e12bc, 0xbc807527},
    {0x092cbbcc, 0xb981787d, 0xd64d3d9d}, {0x6b435275, 0xed56d48a, 0xf3a20279},
    {0x482835ea, 0x7f1cfc52, 0x8a7d3eef}, {0x6f773fc3, 0xada6c9b5, 0x9d71ac8f},
    {0x861fa7e6, 0x8599ef07, 0xb2fe3f0b}, {0xa9942f5d, 0xa26da268, 0xcb7ddcdd},
    {0x331aeada, 0xc07426e5, 0xe757dd7e}, {0x4247cb9e, 0x3da4bc60, 0x8380dea9},
    {0xd45d35e6, 0x0e7aac0e, 0x9580869f}, {0x5e9fcf4c, 0x038d1dbc, 0xa9f6d30a},
    {0xe36a5236, 0x3032d6e7, 0xc13a148e}, {0xdf45f746, 0x7d62a583, 0xdbac6c24},
    {0x3dfdce7a, 0x1b68637b, 0xf9bd690a}, {0xca8d3ffa, 0xc5979c8f, 0x8df5efab},
    {0xca07c2dc, 0x2a3426a8, 0xa163ff80}, {0x09ce6ebb, 0x17e3bbcb, 0xb77ada06},
    {0x7e2000a4, 0xa71f26b2, 0xd097ad07}, {0x290123e9, 0x473e3813, 0xed246723},
    {0x98e94712, 0xea94baea, 0x86ccbb52}, {0xe546a803, 0xd07b7fab, 0x993fe2c6},
    {0xabec975e, 0xa96c1b77, 0xae397d8a}, {0x95364afe, 0x76589dda, 0xc6120625},
    {0x2865a5f2, 0x4bb40e13, 0xe12e1342}, {0x00000000, 0x00000000, 0x80000000},
    {0x00000000, 0x00000000, 0x9184e72a}, {0x00000000, 0x9019a5c8, 0xa56fa5b9},
    {0x17d955a0, 0xe250eb31, 0xbc143fa4}, {0x72a49045, 0xabe98068, 0xd5d238a4},
    {0x8bef464e, 0x7fc3908a, 0xf316271c}, {0x6e356932, 0x2dfcc7ab, 0x8a2dbf14},
    {0x62eb0d64, 0xcec0e47b, 0x9d174b2d}, {0x58edec91, 0x00c50fe7, 0xb2977ee3},
    {0x5cadf5bf, 0x01ab551c, 0xcb090c80}, {0xa60dc059, 0xd96cec1d, 0xe6d3102a},
    {0x7f44e6bd, 0xed761f1f, 0x8335616a}, {0xdd945a74, 0xfa97a0b2, 0x952ab45c},
    {0x353a1607, 0x57452b28, 0xa99541bf}, {0x84576a1b, 0x8fcf3c7f, 0xc0cb28a9},
    {0x06997b05, 0xe9d0696a, 0xdb2e51bf}, {0xa7709a56, 0x37826145, 0xf92e0c35},
    {0x5ceaecfe, 0xde737e24, 0x8da471a9}, {0xb24cf65b, 0xe4421730, 0xa1075a24},
    {0x3fbc8c33, 0xdbb66a77, 0xb7118682}, {0x2d2b7569, 0xa657842c, 0xd01fef10},
    {0xddf8e7d6, 0x51852ba2, 0xec9c459d}, {0x49ed8eab, 0xd4bed6c0, 0x867f59a9},
    {0x8038d51c, 0xcfbd7dbd, 0x98e7e9cc}};

int __xtc_big_estimate(struct big *big, int fives) {
  unsigned above_first = fives - STEP * FIRST_STEP, rest = above_first % STEP;
  const uint32_t *power = powers[above_first / STEP];
  const uint32_t p0 = power[0], p1 = power[1], p2 = power[2], factor = __xtc_fives[rest];

  // The small power is exact, and makes three limbs of the two.
  uint64_t low = (uint64_t)big->limbs[0] * factor;
  uint64_t high = (uint64_t)big->limbs[1] * factor + (low >> 32);
  const uint32_t limbs[] = {(uint32_t)low, (uint32_t)high, high >> 32};

  // Each limb adds its product to the top three limbs so far, and leaves the lowest behind.
  uint32_t s0 = 0, s1 = 0, s2 = 0, left = 0, left_before = 0;
  int count = limbs[2] ? 3 : 2;
  for (int i = 0; i < count; i++) {
    uint64_t sum = (uint64_t)limbs[i] * p0 + s0;
    left_before = left, left = (uint32_t)sum;
    s0 = (uint32_t)(sum = (uint64_t)limbs[i] * p1 + s1 + (sum >> 32));
    s1 = (uint32_t)(sum = (uint64_t)limbs[i] * p2 + s2 + (sum >> 32));
    s2 = sum >> 32;
  }
  if (!s2)
    s2 = s1, s1 = s0, s0 = left, left = left_before, count--;
  big->count = 4;
  big->limbs[0] = left, big->limbs[1] = s0, big->limbs[2] = s1, big->limbs[3] = s2;
  // 152170 / 2^16 is the logarithm of 5.
  return ((fives - (int)rest) * 152170 >> 16) - 95 + 32 * (count - 1);
}
