#include <stdio.h>

int three(void);

int main(int argc, char **argv) {
  printf("%s %c %s\n", argv[argc - 1], getchar(), ABI);
  return three();
}
