/* An integer division by zero, written directly in the guarded block. */
#include <stdio.h>
#include <windows.h>

volatile int divisor;
volatile int quotient;

int main(void) {
  int caught = 0;
  __try {
    quotient = 100 / divisor;
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    caught = 1;
  }
  printf("div_zero caught=%d\n", caught);
  return 0;
}
