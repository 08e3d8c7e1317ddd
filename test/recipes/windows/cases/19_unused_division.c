/* A division by zero whose result is thrown away. */
#include <stdio.h>
#include <windows.h>

volatile int divisor;

int main(void) {
  int caught = 0;
  __try {
    (void)(100 / divisor);
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    caught = 1;
  }
  printf("unused_division caught=%d\n", caught);
  return 0;
}
