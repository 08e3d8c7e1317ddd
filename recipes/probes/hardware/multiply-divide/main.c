// No emulator shows this fault. There, the static check of this probe's program stands in.
#include <stdio.h>

__attribute__((noinline)) int quotients(int a, int b, int c, int d) { return a / b + c / d; }
__attribute__((noinline)) int remainders(int a, int b, int c, int d) { return a % b + c % d; }
__attribute__((noinline)) int products(int a, int b, int c, int d) { return a * b + c * d; }

int main(void) {
  // The fault needs an interrupt at the wrong moment, so give it many moments.
  int wrong = 0;
  for (volatile int i = 1; i <= 300000; i++) {
    int n = i;
    wrong += quotients(8 * n, 8, 12, 4) != n + 3;
    wrong += remainders(n, n + 1, 14, 4) != n + 2;
    wrong += products(n, 2, 5, 7) != n + n + 35;
  }
  printf("wrong results: %d\n", wrong);
}
