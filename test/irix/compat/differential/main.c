// Prints what libc makes of seeded random inputs, one case a line. Built for the host and for
// IRIX, it must print the same. Usage: PROGRAM SUITE SEED COUNT
#include "random.h"

#include <stdlib.h>

uint64_t random_state;

void printf_case(void), scanf_case(void), strtod_case(void), strtoimax_case(void);
void strftime_case(void), multibyte_case(void), getopt_case(void), paths_case(void);
void addresses_case(void);

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    void (*run)(void);
  } suites[] = {
      {"printf", printf_case},       {"scanf", scanf_case},       {"strtod", strtod_case},
      {"strtoimax", strtoimax_case}, {"strftime", strftime_case}, {"multibyte", multibyte_case},
      {"getopt", getopt_case},       {"paths", paths_case},       {"addresses", addresses_case}};

  for (size_t i = 0; argc == 4 && i < sizeof suites / sizeof *suites; i++) {
    if (!strcmp(argv[1], suites[i].name)) {
      random_state = atoi(argv[2]);
      for (int count = atoi(argv[3]); count--;)
        suites[i].run();
      return 0;
    }
  }
  return 2;
}
