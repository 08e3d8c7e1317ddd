#include <stdio.h>

extern int b_value;
int a_value;

__attribute__((constructor)) static void start(void) {
  printf("liba starts and sees %d\n", b_value);
  a_value = b_value + 1;
}

__attribute__((destructor)) static void stop(void) { puts("liba stops"); }
