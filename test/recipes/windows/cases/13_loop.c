/* A guarded block in a loop; every second pass faults, the others leave by continue. */
#include <stdio.h>
#include <windows.h>

int five = 5;
int *volatile slots[6] = {&five, 0, &five, 0, &five, 0};

int main(void) {
  int faults = 0, sum = 0;
  for (int i = 0; i < 6; i++) {
    __try {
      sum += *slots[i];
      continue;
    } __except (EXCEPTION_EXECUTE_HANDLER) {
      faults++;
    }
  }
  printf("loop faults=%d sum=%d\n", faults, sum);
  return 0;
}
