/* __leave skips the faulting store and counts as a normal exit from the block. */
#include <stdio.h>
#include <windows.h>

int *volatile target;
volatile int trail, abnormal = -1;

int main(void) {
  __try {
    trail = 1;
    if (!target)
      __leave;
    *target = 1;
    trail = 9;
  } __finally {
    abnormal = AbnormalTermination() != 0;
    trail = trail * 10 + 2;
  }
  printf("leave trail=%d abnormal=%d\n", trail, abnormal);
  return 0;
}
