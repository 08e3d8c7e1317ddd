#define WHO "program"
#include "arrays.h"

int main(void) {
  puts("main");
  return 0;
}
