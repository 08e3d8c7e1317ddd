#include "compat.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

XTC_API int getentropy(void *buffer, size_t size) {
  if (size > 256)
    return xtc_fail(EIO);
  int fd = open("/dev/urandom", O_RDONLY);
  if (fd < 0) // Early releases have no such device, and nothing else would do.
    return __xtc_errno() == ENOENT ? xtc_fail(ENOSYS) : -1;
  size_t done = 0;
  while (done < size) {
    ssize_t count = read(fd, (char *)buffer + done, size - done);
    if (count > 0)
      done += count;
    else if (count == 0 || __xtc_errno() != EINTR)
      break;
  }
  close(fd);
  return done == size ? 0 : xtc_fail(EIO);
}
