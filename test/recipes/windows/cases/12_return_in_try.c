/* The probing idiom: the guarded block returns the value that it loads. */
#include <stdio.h>
#include <windows.h>

int *volatile target;

__attribute__((noinline)) int probe(int *p) {
  __try {
    return *p;
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    return -1;
  }
}

int main(void) {
  int seven = 7;
  int bad = probe(target);
  int good = probe(&seven);
  printf("return_in_try bad=%d good=%d\n", bad, good);
  return 0;
}
