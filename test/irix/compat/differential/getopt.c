#include "random.h"

#include <getopt.h>
#include <stdio.h>

void getopt_case(void) {
  static char *const pool[] = {"-a",      "-ab",     "-b",     "-cx",    "-c",      "-ac", "-z",
                               "--alpha", "--al",    "--also", "--beta", "--be=1",  "--",  "-",
                               "--gamma", "--gam=2", "--flag", "--zeta", "--also=", "-al", "-beta",
                               "one",     "two",     "three",  "-a:",    "-azb9"};
  static const char *const letters[] = {"ab:c::", ":ab:c::", "+ab:c::", "-ab:c::", "+:ab:"};
  static int flag;
  static const struct option options[] = {
      {"alpha", no_argument, NULL, 'A'},      {"also", no_argument, NULL, 'L'},
      {"beta", required_argument, NULL, 'B'}, {"gamma", optional_argument, NULL, 'G'},
      {"flag", no_argument, &flag, 7},        {0}};

  char *words[10] = {"program"};
  int count = 1 + below(9), long_only = !below(3);
  const char *spec = PICK(letters);
  printf("%s %d:", spec, long_only);
  for (int i = 1; i < count; i++)
    printf(" %s", words[i] = PICK(pool));

  optind = opterr = flag = 0;
  for (int c = 0; c != -1;) {
    int index = -1;
    c = (long_only ? getopt_long_only : getopt_long)(count, words, spec, options, &index);
    printf(" | %d %d %d %s", c, optind, index, optarg ? optarg : "none");
    if (c == '?' || c == ':')
      printf(" %d", optopt);
  }
  printf(" | %d", flag);
  for (int i = 1; i < count; i++)
    printf(" %s", words[i]);
  putchar('\n');
}
