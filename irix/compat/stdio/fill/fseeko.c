#include "compat.h"

#include <stdio.h>

int libc_fseek64(FILE *, long long, int) __asm__("fseek64");

XTC_API int fseeko(FILE *file, off_t offset, int whence) {
  return sizeof(off_t) > sizeof(long) ? libc_fseek64(file, offset, whence)
                                      : fseek(file, offset, whence);
}
