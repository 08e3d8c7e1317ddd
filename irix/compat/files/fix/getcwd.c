// Adds the form that chooses the size of its result.
#include "compat.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

XTC_LIBC(getcwd);

XTC_API char *getcwd(char *buffer, size_t size) {
  if (buffer || size)
    return libc_getcwd(buffer, size);
  for (size = PATH_MAX; !(buffer = libc_getcwd(NULL, size)) && __xtc_errno() == ERANGE;)
    size *= 2;
  return buffer;
}
