/* A structure assignment through a null pointer, which the compiler turns into a block copy. */
#include <stdio.h>
#include <windows.h>

struct block {
  char bytes[256];
};
struct block *volatile target;
struct block source = {{1}};

int main(void) {
  int caught = 0;
  __try {
    *target = source;
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    caught = 1;
  }
  printf("struct_copy caught=%d\n", caught);
  return 0;
}
