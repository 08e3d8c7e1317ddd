/* A store to the constant address zero, with no variable in between. */
#include <stdio.h>
#include <windows.h>

int main(void) {
  int caught = 0;
  __try {
    *(volatile int *)0 = 1;
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    caught = 1;
  }
  printf("constant_null_store caught=%d\n", caught);
  return 0;
}
