#include "compat.h"

#include <errno.h>
#include <stdlib.h>

XTC_API int posix_memalign(void **block, size_t alignment, size_t size) {
  if (alignment < sizeof(void *) || alignment & (alignment - 1))
    return EINVAL;
  void *memory = aligned_alloc(alignment, size);
  if (!memory)
    return ENOMEM;
  *block = memory;
  return 0;
}
