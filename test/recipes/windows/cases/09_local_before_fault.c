/* The handler must see the last value given to a plain local before the fault. */
#include <stdio.h>
#include <windows.h>

int *volatile target;

int main(void) {
  int stage = 0, seen = -1;
  __try {
    stage = 1;
    stage = 2;
    *target = 1;
    stage = 3;
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    seen = stage;
  }
  printf("local_before_fault stage=%d\n", seen);
  return 0;
}
