// Adds the form that allocates its result.
#include "compat.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

char *libc_realpath(const char *, char *) __asm__("realpath");

XTC_API char *realpath(const char *path, char *result) {
  if (result)
    return libc_realpath(path, result);
  char buffer[PATH_MAX + 1];
  return libc_realpath(path, buffer) ? strdup(buffer) : NULL;
}
