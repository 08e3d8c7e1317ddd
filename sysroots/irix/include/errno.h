/* Error numbers. */
#ifndef __IRIX_ERRNO_H
#define __IRIX_ERRNO_H

#include <internal/base.h>
#include <sys/errno.h>

__IRIX_BEGIN_C

/* measured; sourced (LLVM ports) for n32 and n64. libc keeps a global and a copy for each thread.
   Only the second is right once libpthread is loaded; until then they are one variable. */
extern int errno;
int *__oserror(void);
#define errno (*__oserror())

int oserror(void);
int setoserror(int);

#if _SGIAPI
extern char *sys_errlist[];
extern int sys_nerr;
#endif
__IRIX_END_C

#endif
