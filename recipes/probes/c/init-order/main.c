#include <stdio.h>
#include <stdlib.h>

extern int a_value;

__attribute__((constructor)) static void start(void) {
  printf("program starts and sees %d\n", a_value);
}
__attribute__((constructor(200))) static void start_second(void) { puts("priority 200 starts"); }
__attribute__((constructor(101))) static void start_first(void) { puts("priority 101 starts"); }
__attribute__((destructor(101))) static void stop_last(void) { puts("priority 101 stops"); }
__attribute__((destructor)) static void stop(void) { puts("program stops"); }

static void registered_first(void) { puts("first atexit handler"); }
static void registered_second(void) { puts("second atexit handler"); }

int main(void) {
  atexit(registered_first);
  atexit(registered_second);
  puts("main");
  exit(0);
}
