#include "at.h"
#include "compat.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

static int join(const char *path, void *whole) {
  if (*path == '/' || !*path)
    *(char *)whole = '\0';
  else if (!getcwd(whole, PATH_MAX - 1) || !strcat(whole, "/"))
    return -1;
  return strlcat(whole, path, PATH_MAX) < PATH_MAX ? 0 : xtc_fail(ENAMETOOLONG);
}

int __xtc_whole_path(int directory, const char *path, char *whole) {
  return __xtc_at(directory, path, (struct at_call){.work = join, .data = whole, .size = PATH_MAX});
}
