#include "random.h"

#include <libgen.h>
#include <stdio.h>

void paths_case(void) {
  char path[16] = "", copy[16];
  for (int i = below(8); i--;)
    path[strlen(path)] = "//ab."[below(5)];
  // What two leading slashes mean is left to the system.
  const char *start = path + (path[0] == '/' && path[1] == '/' && path[2] != '/');
  printf("[%s] [%s]", start, basename(strcpy(copy, start)));
  printf(" [%s]\n", dirname(strcpy(copy, start)));
}
