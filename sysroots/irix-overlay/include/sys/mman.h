#ifndef __XTC_SYS_MMAN_H
#define __XTC_SYS_MMAN_H

#include <xtc/prelude.h>

#pragma push_macro("mmap")
#define mmap __irix_mmap
#include_next <sys/mman.h>
#pragma pop_macro("mmap")

/* A bit that IRIX does not use. The wrapper takes it out and maps /dev/zero. */
#undef MAP_ANON
#undef MAP_ANONYMOUS
#define MAP_ANON 0x40000000
#define MAP_ANONYMOUS MAP_ANON

#ifndef MAP_FAILED
#define MAP_FAILED ((void *)-1L)
#endif

__XTC_BEGIN_C
void *mmap(void *, size_t, int, int, int, off_t) __XTC_WRAPPED(mmap);
__XTC_END_C

#endif
