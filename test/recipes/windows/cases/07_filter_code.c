/* Two filters look at the exception code; only the matching one may accept. */
#include <stdio.h>
#include <windows.h>

int *volatile target;

int main(void) {
  unsigned long code = 0;
  int right = 0, wrong = 0;
  __try {
    __try {
      *target = 1;
    } __except (GetExceptionCode() == EXCEPTION_INT_DIVIDE_BY_ZERO) {
      wrong = 1;
    }
  } __except ((code = GetExceptionCode()) == EXCEPTION_ACCESS_VIOLATION) {
    right = 1;
  }
  printf("filter_code code=%08lx right=%d wrong=%d\n", code, right, wrong);
  return 0;
}
