#include "compat.h"

#include <stdio.h>

long long ftell64(FILE *);

XTC_API off_t ftello(FILE *file) {
  return sizeof(off_t) > sizeof(long) ? ftell64(file) : ftell(file);
}
