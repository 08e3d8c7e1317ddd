/* The fault is in a small static function that the optimiser would like to inline. */
#include <stdio.h>
#include <windows.h>

int *volatile target;

static void poke(void) { *target = 1; }

int main(void) {
  int caught = 0;
  __try {
    poke();
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    caught = 1;
  }
  printf("inlinable_callee caught=%d\n", caught);
  return 0;
}
