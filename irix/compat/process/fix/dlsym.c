// Adds RTLD_DEFAULT.
#include "compat.h"

#include <dlfcn.h>
#include <stddef.h>

XTC_LIBC(dlsym);

XTC_API void *dlsym(void *handle, const char *name) {
  static void *program;
  if (handle == RTLD_DEFAULT)
    handle = program = program ?: dlopen(NULL, RTLD_LAZY);
  return libc_dlsym(handle, name);
}
