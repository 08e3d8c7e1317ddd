// POSIX lets a system ignore advice.
#include "compat.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

XTC_API int posix_fadvise(int file, off_t offset, off_t length, int advice) {
  (void)offset;
  struct stat status;
  if (fstat(file, &status))
    return EBADF;
  if (S_ISFIFO(status.st_mode))
    return ESPIPE;
  return length < 0 || advice < POSIX_FADV_NORMAL || advice > POSIX_FADV_NOREUSE ? EINVAL : 0;
}

XTC_API int posix_madvise(void *address, size_t length, int advice) {
  (void)length;
  return (uintptr_t)address % getpagesize() || advice < POSIX_MADV_NORMAL ||
                 advice > POSIX_MADV_DONTNEED
             ? EINVAL
             : 0;
}
