/* The handler uses a parameter that the guarded block never mentions. */
#include <stdio.h>
#include <windows.h>

int *volatile target;
volatile int fallback = 1234;

__attribute__((noinline)) int load_or(int *p, int otherwise) {
  int result;
  __try {
    result = *p;
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    result = otherwise;
  }
  return result;
}

int main(void) {
  printf("argument_in_handler result=%d\n", load_or(target, fallback));
  return 0;
}
