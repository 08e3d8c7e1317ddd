#include "at.h"
#include "compat.h"

#include <stdarg.h>

struct opening {
  int flags;
  mode_t mode;
};

static int work(const char *path, void *data) {
  const struct opening *opening = data;
  return open(path, opening->flags, opening->mode);
}

XTC_API int openat(int directory, const char *path, int flags, ...) {
  va_list list;
  va_start(list, flags);
  struct opening opening = {flags, flags & O_CREAT ? va_arg(list, mode_t) : 0};
  va_end(list);
  int file = __xtc_at(directory, path, AT_CALL(work, opening, .opens = true));
  // This flag does not come along with a descriptor from a child.
  if (file >= 0 && flags & O_CLOEXEC)
    fcntl(file, F_SETFD, FD_CLOEXEC);
  return file;
}
