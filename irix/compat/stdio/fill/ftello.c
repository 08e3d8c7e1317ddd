#include "compat.h"

#include <stdio.h>

long long libc_ftell64(FILE *) __asm__("ftell64");

XTC_API off_t ftello(FILE *file) {
  return sizeof(off_t) > sizeof(long) ? libc_ftell64(file) : ftell(file);
}
