#ifndef __XTC_SYS_WAIT_H
#define __XTC_SYS_WAIT_H

#include <xtc/prelude.h>

#include_next <sys/wait.h>

#if __XTC_EXTENSIONS
__XTC_BEGIN_C
struct rusage;
pid_t wait4(pid_t, int *, int, struct rusage *);
__XTC_END_C
#endif

#endif
