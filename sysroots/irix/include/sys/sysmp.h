/* Questions about the processors. */
#ifndef __IRIX_SYS_SYSMP_H
#define __IRIX_SYS_SYSMP_H

#include <sys/types.h>

/* sourced (NetBSD, qemu-irix) */
#define MP_NPROCS 1
#define MP_NAPROCS 2
#define MP_PGSIZE 14

__IRIX_BEGIN_C
__PTRDIFF_TYPE__ sysmp(int, ...);
__IRIX_END_C

#endif
