/* The inner block takes the first fault; a second inner block declines, so the outer one takes
 * that. */
#include <stdio.h>
#include <windows.h>

int *volatile target;
volatile int trail;

int main(void) {
  __try {
    __try {
      trail = trail * 10 + 1;
      *target = 1;
    } __except (EXCEPTION_EXECUTE_HANDLER) {
      trail = trail * 10 + 2;
    }
    __try {
      trail = trail * 10 + 3;
      *target = 2;
    } __except (EXCEPTION_CONTINUE_SEARCH) {
      trail = trail * 10 + 9;
    }
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    trail = trail * 10 + 4;
  }
  printf("nested trail=%d\n", trail);
  return 0;
}
