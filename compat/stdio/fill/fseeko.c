#include "compat.h"

#include <stdio.h>

int fseek64(FILE *, long long, int);

XTC_API int fseeko(FILE *file, off_t offset, int whence) {
  return sizeof(off_t) > sizeof(long) ? fseek64(file, offset, whence) : fseek(file, offset, whence);
}
