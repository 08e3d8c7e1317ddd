// In o32, SGI's pread and pwrite are bare system calls, and the emulated kernel takes a 64-bit
// offset from the stack, where a caller with a 32-bit off_t leaves garbage. What a real kernel
// takes is not known, so these pass the offset in both places. In n32 and n64 the second is unused.
#include "compat.h"

#include <unistd.h>

ssize_t libc_pread(int, void *, size_t, off_t, long long) __asm__("pread");
ssize_t libc_pwrite(int, const void *, size_t, off_t, long long) __asm__("pwrite");

XTC_API ssize_t pread(int fd, void *buffer, size_t size, off_t offset) {
  return libc_pread(fd, buffer, size, offset, offset);
}

XTC_API ssize_t pwrite(int fd, const void *buffer, size_t size, off_t offset) {
  return libc_pwrite(fd, buffer, size, offset, offset);
}
