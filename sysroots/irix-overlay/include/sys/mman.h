#ifndef __XTC_SYS_MMAN_H
#define __XTC_SYS_MMAN_H

#include <xtc/prelude.h>

#pragma push_macro("mmap")
#define mmap __irix_mmap
#pragma push_macro("shm_open")
#pragma push_macro("shm_unlink")
#define shm_open __irix_shm_open
#define shm_unlink __irix_shm_unlink
#include_next <sys/mman.h>
#pragma pop_macro("shm_open")
#pragma pop_macro("shm_unlink")
#pragma pop_macro("mmap")

/* A bit that IRIX does not use. The wrapper takes it out and maps /dev/zero. */
#undef MAP_ANON
#undef MAP_ANONYMOUS
#define MAP_ANON 0x40000000
#define MAP_ANONYMOUS MAP_ANON

#ifndef MAP_FAILED
#define MAP_FAILED ((void *)-1L)
#endif

#define POSIX_MADV_NORMAL 0
#define POSIX_MADV_RANDOM 1
#define POSIX_MADV_SEQUENTIAL 2
#define POSIX_MADV_WILLNEED 3
#define POSIX_MADV_DONTNEED 4

__XTC_BEGIN_C
void *mmap(void *, size_t, int, int, int, off_t) __XTC_WRAPPED(mmap);
int posix_madvise(void *, size_t, int);
int shm_open(const char *, int, mode_t) __XTC_WRAPPED(shm_open);
int shm_unlink(const char *) __XTC_WRAPPED(shm_unlink);
__XTC_END_C

#endif
