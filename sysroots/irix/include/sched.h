/* Scheduling. */
#ifndef __IRIX_SCHED_H
#define __IRIX_SCHED_H

#include <sys/types.h>

/* sourced (GNAT) */
#define SCHED_FIFO 1
#define SCHED_RR 2
#define SCHED_OTHER 3

struct sched_param {
  int sched_priority;
};

__IRIX_BEGIN_C

int sched_get_priority_max(int);
int sched_get_priority_min(int);
int sched_yield(void);

__IRIX_END_C

#endif
