#include "compat.h"

#include <errno.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

XTC_API void *aligned_alloc(size_t alignment, size_t size) {
  if (!alignment || alignment & (alignment - 1)) {
    __xtc_set_errno(EINVAL);
    return NULL;
  }
  // memalign is not trusted with a size of zero, or with a sum that wraps.
  void *memory = NULL;
  if (alignment < PTRDIFF_MAX && size < PTRDIFF_MAX - alignment)
    memory = memalign(alignment < sizeof(max_align_t) ? sizeof(max_align_t) : alignment,
                      size ? size : 1);
  if (!memory)
    __xtc_set_errno(ENOMEM);
  return memory;
}
