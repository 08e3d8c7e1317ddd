#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

static struct {
  jmp_buf buffer;
  volatile int guard;
} jump = {.guard = 1234};

static int comparisons;

static int descending(const void *left, const void *right) {
  double a = *(const double *)left, b = *(const double *)right;
  comparisons++;
  return (a < b) - (a > b);
}

static int escape(const void *left, const void *right) {
  longjmp(jump.buffer, descending(left, right) ? 7 : 1);
}

__attribute__((noinline)) static int sort_and_escape(double *values) {
  switch (setjmp(jump.buffer)) {
  case 0:
    qsort(values, 5, sizeof *values, escape);
    return -1;
  case 7:
    return 7;
  default:
    return -2;
  }
}

int main(int argc, char **argv) {
  (void)argv;
  double values[] = {2.5, -1, 9, 0.25, 4};
  qsort(values, 5, sizeof *values, descending);
  printf("sorted: %g %g %g %g %g\n", values[0], values[1], values[2], values[3], values[4]);
  printf("the callback reached its globals: %d\n", comparisons >= 4);

  /* These are computed first, and so live in callee-saved registers across the jump. */
  volatile int seed = argc;
  double real = seed * 1.5;
  long long wide = seed * 0x123456789LL;
  __asm__ volatile("" : "+f"(real), "+r"(wide));
  int code = sort_and_escape(values);
  printf("longjmp gives %d, keeps %g and %llx, guard %d\n", code, real, wide, jump.guard);
  return 0;
}
