#include "compat.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static void set_flags(int file, int flags) {
  if (flags & O_CLOEXEC)
    fcntl(file, F_SETFD, FD_CLOEXEC);
  if (flags & O_NONBLOCK)
    fcntl(file, F_SETFL, fcntl(file, F_GETFL) | O_NONBLOCK);
}

XTC_API int pipe2(int ends[2], int flags) {
  if (flags & ~(O_CLOEXEC | O_NONBLOCK))
    return xtc_fail(EINVAL);
  if (pipe(ends))
    return -1;
  set_flags(ends[0], flags);
  set_flags(ends[1], flags);
  return 0;
}

XTC_API int dup3(int file, int copy, int flags) {
  if (flags & ~O_CLOEXEC || file == copy)
    return xtc_fail(EINVAL);
  if (dup2(file, copy) < 0)
    return -1;
  set_flags(copy, flags);
  return copy;
}
