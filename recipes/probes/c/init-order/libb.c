#include <stdio.h>

int b_value;

__attribute__((constructor)) static void start(void) {
  puts("libb starts");
  b_value = 20;
}

__attribute__((destructor)) static void stop(void) { puts("libb stops"); }
