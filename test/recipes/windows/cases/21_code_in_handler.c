/* GetExceptionCode is read in the handler body rather than in the filter. */
#include <stdio.h>
#include <windows.h>

int *volatile target;

__attribute__((noinline)) void poke(void) { *target = 1; }

int main(void) {
  unsigned long code = 0;
  __try {
    poke();
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    code = GetExceptionCode();
  }
  printf("code_in_handler code=%08lx\n", code);
  return 0;
}
