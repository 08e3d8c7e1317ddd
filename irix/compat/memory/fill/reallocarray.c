#include "compat.h"

#include <errno.h>
#include <stdlib.h>

XTC_API void *reallocarray(void *block, size_t count, size_t size) {
  size_t total;
  if (__builtin_mul_overflow(count, size, &total)) {
    __xtc_set_errno(ENOMEM);
    return NULL;
  }
  return realloc(block, total);
}
