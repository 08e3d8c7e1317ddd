/* A load through a local that is visibly null; the result is never used. */
#include <stdio.h>
#include <windows.h>

int main(void) {
  int caught = 0;
  __try {
    int *nowhere = NULL;
    int unused = *nowhere;
    (void)unused;
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    caught = 1;
  }
  printf("literal_null_load caught=%d\n", caught);
  return 0;
}
