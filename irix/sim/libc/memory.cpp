// The heap and mappings.
#include "memory.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "death.h"
#include "loader/rld.h"
#include "offsets.h"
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

void *allocateForProgram(size_t size) {
  return reinterpret_cast<void *(*)(size_t)>(findGlobal("malloc"))(size);
}

char *handOver(char *text) {
  char *copy = text ? static_cast<char *>(allocateForProgram(strlen(text) + 1)) : nullptr;
  if (copy)
    strcpy(copy, text);
  return free(text), copy;
}

SERVE(char *, strdup, const char *text) {
  size_t size = strlen(text) + 1;
  void *copy = allocateForProgram(size);
  return copy ? static_cast<char *>(memcpy(copy, text, size)) : nullptr;
}

/// The end of the program's data, which grows from _end. libc's own heap is elsewhere here.
static char *programBreak;

static char *pageAfter(char *address) {
  return reinterpret_cast<char *>((long(address) + getpagesize() - 1) & -getpagesize());
}

SERVE(int, brk, void *wanted) {
  char *start = static_cast<char *>(findGlobal("_end")), *end = static_cast<char *>(wanted);
  if (end < start)
    return fail(ENOMEM);
  char *from = pageAfter(programBreak ?: start), *to = pageAfter(end);
  if (to < from)
    munmap(to, from - to);
  if (to > from) {
    void *pages = mmap(from, to - from, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages != from)
      return munmap(pages, to - from), fail(ENOMEM);
  }
  return programBreak = end, 0;
}

SERVE(void *, sbrk, ssize_t change) {
  char *previous = programBreak ?: static_cast<char *>(findGlobal("_end"));
  return serve_brk(previous + change) == 0 ? previous : MAP_FAILED;
}

ASSERT_SAME(MCL_CURRENT);
ASSERT_SAME(MCL_FUTURE);
ASSERT_SAME(PROT_READ);
ASSERT_SAME(PROT_WRITE);
ASSERT_SAME(PROT_EXEC);

FORWARD(free, getpagesize, mlock, mlockall, mprotect, munlock, munlockall, munmap)

/// Only advice: Linux would act on MADV_DONTNEED by dropping the contents.
SERVE(int, madvise, void *, size_t, int advice) {
  return advice >= 0 && advice <= irix_MADV_DONTNEED ? 0 : fail(EINVAL);
}

/// IRIX has no anonymous mappings, so Linux's flag for them is not passed on.
SERVE(void *, mmap, void *address, size_t size, int protection, int flags, int file, off_t offset) {
  static constexpr Constant known[] = {BOTH(MAP_SHARED), BOTH(MAP_PRIVATE), BOTH(MAP_FIXED)};
  if (isFar(offset))
    unsupported("qemu-user cannot map a file from beyond 2 GiB for an n32 program");
  return mmap(address, size, protection, hostFlags(known, flags), file, offset);
}

SERVE(int, msync, void *address, size_t size, int flags) {
  static constexpr Constant known[] = {BOTH(MS_ASYNC), BOTH(MS_INVALIDATE), BOTH(MS_SYNC)};
  return msync(address, size, hostFlags(known, flags));
}

/// SGI's processors run code from any page that can be read, once it is flushed. qemu notices
/// changed code by itself, but runs only pages that are marked for it.
SERVE(int, cacheflush, void *address, int size, int caches) {
  if (caches & ~irix_BCACHE || !caches)
    return fail(EINVAL);
  FILE *mappings = fopen("/proc/self/maps", "re");
  if (!mappings)
    return -1;
  char *start, *end, access[5], *first = static_cast<char *>(address);
  while (fscanf(mappings, "%p-%p %4s%*[^\n]", &start, &end, access) == 3)
    if (start < first + size && first < end && access[0] == 'r' && access[2] != 'x')
      mprotect(start, end - start, PROT_READ | PROT_EXEC | (access[1] == 'w' ? PROT_WRITE : 0));
  return fclose(mappings);
}
