/* Flushing the caches after writing code. */
#ifndef __IRIX_SYS_CACHECTL_H
#define __IRIX_SYS_CACHECTL_H

#include <internal/base.h>

/* guessed: the values that MIPS systems share */
#define ICACHE 1
#define DCACHE 2
#define BCACHE (ICACHE | DCACHE)

__IRIX_BEGIN_C

int cacheflush(void *, int, int);

__IRIX_END_C

#endif
