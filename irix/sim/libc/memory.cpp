// The heap and mappings.
#include <malloc.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "translate.h"

/// glibc leaves ENOMEM behind when brk fails and mmap then succeeds.
static void *allocated(void *block) {
  if (block)
    errno = 0;
  return block;
}

/// A size that reads as negative sets no errno.
SERVE(void *, malloc, size_t size) { return ssize_t(size) < 0 ? nullptr : allocated(malloc(size)); }

SERVE(void *, calloc, size_t count, size_t size) { return allocated(calloc(count, size)); }
SERVE(void *, valloc, size_t size) { return allocated(valloc(size)); }

/// Size 0 gives a block, where glibc frees.
SERVE(void *, realloc, void *block, size_t size) { return allocated(realloc(block, size ?: 1)); }

SERVE(void *, memalign, size_t alignment, size_t size) {
  if (size == 0 || alignment == 0 || alignment % 4 != 0) {
    errno = EINVAL;
    return nullptr;
  }
  return allocated(memalign(alignment, size));
}

ASSERT_SAME(PROT_READ);
ASSERT_SAME(PROT_WRITE);
ASSERT_SAME(PROT_EXEC);

FORWARD(free, getpagesize, mlock, mprotect, munlock, munmap)

/// Only advice: Linux would act on MADV_DONTNEED by dropping the contents.
SERVE(int, madvise, void *, size_t, int advice) {
  return advice >= 0 && advice <= irix_MADV_DONTNEED ? 0 : fail(EINVAL);
}

/// IRIX has no anonymous mappings, so Linux's flag for them is not passed on.
SERVE(void *, mmap, void *address, size_t size, int protection, int flags, int file, off_t offset) {
  static constexpr Constant known[] = {BOTH(MAP_SHARED), BOTH(MAP_PRIVATE), BOTH(MAP_FIXED)};
  return mmap(address, size, protection, hostFlags(known, flags), file, offset);
}

SERVE(int, msync, void *address, size_t size, int flags) {
  static constexpr Constant known[] = {BOTH(MS_ASYNC), BOTH(MS_INVALIDATE), BOTH(MS_SYNC)};
  return msync(address, size, hostFlags(known, flags));
}

/// qemu notices changed code by itself.
SERVE(int, cacheflush, void *, int, int caches) {
  return caches & ~irix_BCACHE || !caches ? fail(EINVAL) : 0;
}
