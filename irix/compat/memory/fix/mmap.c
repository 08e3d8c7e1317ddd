// Adds MAP_ANON. IRIX's way to ask for fresh pages is to map /dev/zero.
#include "compat.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

void *libc_mmap(void *, size_t, int, int, int, off_t) __asm__("mmap");

XTC_API void *mmap(void *address, size_t size, int protection, int flags, int fd, off_t offset) {
  if (!(flags & MAP_ANON))
    return libc_mmap(address, size, protection, flags, fd, offset);
  int zero = open("/dev/zero", O_RDWR);
  if (zero < 0)
    return MAP_FAILED;
  void *pages = libc_mmap(address, size, protection, flags & ~MAP_ANON, zero, 0);
  close(zero);
  return pages;
}
