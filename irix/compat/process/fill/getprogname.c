#include "compat.h"

#include <stdlib.h>
#include <string.h>

// crt1.o sets it, after the constructors have run.
extern char **__Argv __attribute__((weak));

XTC_API const char *getprogname(void) {
  const char *path = &__Argv && __Argv && __Argv[0] ? __Argv[0] : "";
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}
