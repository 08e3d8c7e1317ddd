#include <stdio.h>

static volatile int values[] = {-30000, -128, -25, -1, 0, 30, 127, 255, 40000};
enum { COUNT = sizeof values / sizeof *values };

// Counts the cases whose old value, new value or neighbours are wrong.
#define TRY(type, operation, relation)                                                             \
  do {                                                                                             \
    int wrong = 0;                                                                                 \
    for (int n = 0; n < 4 * COUNT * COUNT; n++) {                                                  \
      int at = n % 4, operand = values[n / 4 / COUNT];                                             \
      _Alignas(8) type cells[4] = {11, 11, 11, 11};                                                \
      type old = cells[at] = values[n / 4 % COUNT];                                                \
      wrong += __atomic_fetch_##operation(&cells[at], operand, __ATOMIC_SEQ_CST) != old;           \
      for (int i = 0; i < 4; i++)                                                                  \
        wrong += cells[i] != (i != at ? 11 : (type)operand relation old ? (type)operand : old);    \
    }                                                                                              \
    printf(#operation " of " #type ": %d wrong\n", wrong);                                         \
  } while (0)

int main(void) {
  TRY(signed char, min, <);
  TRY(signed char, max, >);
  TRY(unsigned char, min, <);
  TRY(unsigned char, max, >);
  TRY(short, min, <);
  TRY(short, max, >);
  TRY(unsigned short, min, <);
  TRY(unsigned short, max, >);
}
