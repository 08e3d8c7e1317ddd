/* The fault happens one frame down, in a function that is never inlined. */
#include <stdio.h>
#include <windows.h>

int *volatile target;

__attribute__((noinline)) void poke(void) { *target = 1; }

int main(void) {
  int caught = 0;
  __try {
    poke();
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    caught = 1;
  }
  printf("callee_fault caught=%d\n", caught);
  return 0;
}
