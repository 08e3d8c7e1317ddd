#include <float.h>
#include <stdio.h>

static volatile double smallest = DBL_MIN, in_constructor;

__attribute__((constructor)) static void start(void) { in_constructor = smallest / 4; }

int main(void) { printf("%a %a\n", in_constructor, smallest / 2); }
