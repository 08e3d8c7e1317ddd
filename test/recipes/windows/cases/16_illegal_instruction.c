/* An undefined opcode in inline assembly is the only thing in the guarded block. */
#include <stdio.h>
#include <windows.h>

int main(void) {
  unsigned long code = 0;
  int caught = 0;
  __try {
    __asm__ volatile("ud2");
  } __except (code = GetExceptionCode(), EXCEPTION_EXECUTE_HANDLER) {
    caught = 1;
  }
  printf("illegal_instruction code=%08lx caught=%d\n", code, caught);
  return 0;
}
