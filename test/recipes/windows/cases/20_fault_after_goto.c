/* After goto leaves a guarded block, a later fault must not reach its handler. */
#include <stdio.h>
#include <windows.h>

int *volatile target;
volatile int inner, outer, go = 1;

__attribute__((noinline)) void work(void) {
  __try {
    if (go)
      goto outside;
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    inner++;
  }
  return;
outside:
  *target = 1;
}

int main(void) {
  __try {
    work();
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    outer++;
  }
  printf("fault_after_goto inner=%d outer=%d\n", inner, outer);
  return 0;
}
