/* The largest size of a file, in blocks of 512 bytes. */
#ifndef __IRIX_ULIMIT_H
#define __IRIX_ULIMIT_H

#include <internal/base.h>

/* sourced (qemu-irix) */
#define UL_GETFSIZE 1
#define UL_SETFSIZE 2

__IRIX_BEGIN_C
long ulimit(int, ...);
__IRIX_END_C

#endif
