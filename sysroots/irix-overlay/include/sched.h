#ifndef __XTC_SCHED_H
#define __XTC_SCHED_H

#include <xtc/prelude.h>

#include_next <sched.h>

__XTC_BEGIN_C
int sched_yield(void);
__XTC_END_C

#endif
