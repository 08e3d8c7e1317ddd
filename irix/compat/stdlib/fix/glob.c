// SGI's glob returns 0, and no new path, when a pattern with a wildcard matches nothing.
#include "compat.h"

#include <glob.h>

int libc_glob(const char *, int, int (*)(const char *, int), glob_t *) __asm__("glob");

XTC_API int glob(const char *pattern, int flags, int (*on_error)(const char *, int),
                 glob_t *found) {
  size_t before = flags & GLOB_APPEND ? found->gl_pathc : 0;
  int error = libc_glob(pattern, flags, on_error, found);
  return !error && found->gl_pathc == before ? GLOB_NOMATCH : error;
}
