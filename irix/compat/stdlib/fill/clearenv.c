#include "compat.h"

#include <stdlib.h>
#include <unistd.h>

// libc's getenv and putenv need a list.
XTC_API int clearenv(void) {
  char **empty = calloc(1, sizeof *empty);
  return empty ? (environ = empty, 0) : -1;
}
