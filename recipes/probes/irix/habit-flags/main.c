#include <stdio.h>

/* With -Bsymbolic the library keeps its own. */
int level = 2;
static __thread volatile int local = 3;

extern const char *const words[];
const char *library_level(void);

__attribute__((constructor)) static void start(void) { puts("program constructor"); }

int main(void) {
  printf("library %s, program %s, thread-local %d\n", library_level(), words[level], local);
  return 0;
}
