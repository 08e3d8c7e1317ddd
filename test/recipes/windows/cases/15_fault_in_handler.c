/* A fault inside a handler belongs to the enclosing guarded block. */
#include <stdio.h>
#include <windows.h>

int *volatile target;
volatile int trail;

int main(void) {
  __try {
    __try {
      *target = 1;
    } __except (trail == 0) {
      trail = 1;
      *target = 2;
      trail = 9;
    }
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    trail = trail * 10 + 2;
  }
  printf("fault_in_handler trail=%d\n", trail);
  return 0;
}
