/* A termination handler runs during the unwind, before the outer handler. */
#include <stdio.h>
#include <windows.h>

int *volatile target;
volatile int trail, abnormal;

int main(void) {
  __try {
    __try {
      trail = 1;
      *target = 1;
    } __finally {
      abnormal = AbnormalTermination() != 0;
      trail = trail * 10 + 2;
    }
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    trail = trail * 10 + 3;
  }
  printf("finally_on_fault trail=%d abnormal=%d\n", trail, abnormal);
  return 0;
}
