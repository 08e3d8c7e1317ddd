/* Control case: a software exception, which needs no asynchronous support. */
#include <stdio.h>
#include <windows.h>

int main(void) {
  unsigned long code = 0;
  int caught = 0;
  __try {
    RaiseException(0xE0000001, 0, 0, NULL);
  } __except (code = GetExceptionCode(), EXCEPTION_EXECUTE_HANDLER) {
    caught = 1;
  }
  printf("raise_software code=%08lx caught=%d\n", code, caught);
  return 0;
}
