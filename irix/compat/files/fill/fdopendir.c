#include "compat.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

// The descriptor is the first member, whose name depends on the mode.
XTC_API int dirfd(DIR *directory) { return *(int *)directory; }

XTC_API DIR *fdopendir(int file) {
  struct stat status;
  if (fstat(file, &status) || (!S_ISDIR(status.st_mode) && xtc_fail(ENOTDIR)))
    return NULL;
  // libc reads from whichever descriptor it finds in the structure.
  DIR *directory = opendir("/");
  if (directory) {
    close(*(int *)directory);
    *(int *)directory = file;
  }
  return directory;
}
