/* After __leave, a later fault must not reach the handler of the block that was left. */
#include <stdio.h>
#include <windows.h>

int *volatile target;
volatile int inner, outer, go = 1, harmless;

__attribute__((noinline)) void work(void) {
  __try {
    if (go)
      __leave;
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
  printf("fault_after_leave inner=%d outer=%d\n", inner, outer);
  return 0;
}
