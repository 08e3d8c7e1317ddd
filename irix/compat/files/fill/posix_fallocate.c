// Writes a zero into each block of the range that has none but zeros there, or lies beyond the end.
#include "compat.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SMALLEST_BLOCK = 512 };

XTC_API int posix_fallocate(int file, off_t offset, off_t length) {
  struct stat status;
  off_t end;
  int flags = fcntl(file, F_GETFL);
  if (flags < 0 || (flags & O_ACCMODE) == O_RDONLY || flags & O_APPEND || fstat(file, &status))
    return EBADF;
  if (!S_ISREG(status.st_mode))
    return S_ISFIFO(status.st_mode) ? ESPIPE : ENODEV;
  if (offset < 0 || length <= 0)
    return EINVAL;
  if (__builtin_add_overflow(offset, length, &end))
    return EFBIG;
  for (off_t last = offset - 1; last < end - 1;) {
    last = end - 1 - last > SMALLEST_BLOCK ? last + SMALLEST_BLOCK : end - 1;
    char byte = 0;
    if ((last < status.st_size && pread(file, &byte, 1, last) < 0) ||
        (!byte && pwrite(file, &byte, 1, last) < 0))
      return __xtc_errno();
  }
  return 0;
}
