/* A store through a null pointer, written directly in the guarded block. */
#include <stdio.h>
#include <windows.h>

int *volatile target;

int main(void) {
  int caught = 0;
  __try {
    *target = 1;
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    caught = 1;
  }
  printf("null_store caught=%d\n", caught);
  return 0;
}
