/* A fault after a guarded block has ended must not reach the handler of that block. */
#include <stdio.h>
#include <windows.h>

int *volatile target;
volatile int inner, outer, harmless;

__attribute__((noinline)) void work(void) {
  __try {
    harmless = 1;
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    inner++;
    return;
  }
  *target = 1;
}

int main(void) {
  __try {
    work();
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    outer++;
  }
  printf("fault_after_try inner=%d outer=%d\n", inner, outer);
  return 0;
}
