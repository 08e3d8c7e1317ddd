/* Questions about a process. The share groups of sproc are left out. */
#ifndef __IRIX_SYS_PRCTL_H
#define __IRIX_SYS_PRCTL_H

#include <sys/types.h>

/* sourced (NetBSD, qemu-irix) */
#define PR_MAXPROCS 1
#define PR_GETSTACKSIZE 4
#define PR_MAXPPROCS 5
#define PR_TERMCHILD 12
#define PR_GETNSHARE 14

__IRIX_BEGIN_C
__PTRDIFF_TYPE__ prctl(unsigned int, ...);
__IRIX_END_C

#endif
