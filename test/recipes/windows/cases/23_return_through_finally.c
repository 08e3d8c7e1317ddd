/* A return from the guarded block runs the termination handler once, as an abnormal exit. */
#include <stdio.h>
#include <windows.h>

volatile int runs, abnormal, seven = 7;

__attribute__((noinline)) int work(void) {
  __try {
    return seven;
  } __finally {
    abnormal = AbnormalTermination() != 0;
    runs++;
  }
}

int main(void) {
  int result = work();
  printf("return_through_finally result=%d runs=%d abnormal=%d\n", result, runs, abnormal);
  return 0;
}
