// Seeded inputs that are the same on every machine.
#pragma once

#include <stdint.h>
#include <string.h>

extern uint64_t random_state;

static inline uint32_t random32(void) {
  random_state = random_state * 6364136223846793005u + 1442695040888963407u;
  return random_state >> 32;
}

static inline uint64_t random64(void) {
  uint64_t high = random32();
  return high << 32 | random32();
}

static inline int below(int limit) { return random32() % limit; }

#define PICK(array) ((array)[below(sizeof(array) / sizeof *(array))])

static inline uint64_t bits_of(double value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

// Any finite double, with ties and edges made common.
static inline double random_double(void) {
  static const double edges[] = {0,
                                 -0.0,
                                 0.5,
                                 1.5,
                                 2.5,
                                 9.5,
                                 0.00001,
                                 0.0001,
                                 999999.5,
                                 1e15,
                                 1e23,
                                 0.95,
                                 100000,
                                 0x1p-1074,
                                 0x1p-1022,
                                 0x1.fp+10,
                                 0x1p+63,
                                 __DBL_MAX__,
                                 6.62607015e-34,
                                 2.5e20,
                                 1.5e300,
                                 0x1p-90};
  uint64_t bits = random64();
  switch (below(6)) {
  case 0:
    return PICK(edges);
  case 1:
    return ((int)(bits % 20001) - 10000) / 64.0;
  case 2:
    return (int)(bits % 2000000) / 1000.0;
  case 3:
    bits >>= 11 + below(52); // subnormal, mostly
    break;
  }
  if ((bits >> 52 & 0x7ff) == 0x7ff)
    bits ^= 1ULL << 62;
  double value;
  memcpy(&value, &bits, sizeof value);
  return value;
}
