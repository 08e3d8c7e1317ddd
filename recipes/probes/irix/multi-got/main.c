#include "part.h"

int in_program = 7;
int preempted = 2;

GP_OFFSET(main_gp, four_hidden);
extern const long four_gp;

void one(void), two(void), three(void), four(void);
int library_gots(void);

int main(void) {
  printf("GOTs in use: library %d, program %d\n", library_gots(), 1 + (main_gp != four_gp));
  one();
  two();
  three();
  four();
  return 0;
}
