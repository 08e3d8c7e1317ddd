/* Scheduling. */
#ifndef __IRIX_SCHED_H
#define __IRIX_SCHED_H

#include <sys/types.h>
#include <time.h>

/* sourced (GNAT) */
#define SCHED_FIFO 1
#define SCHED_RR 2
#define SCHED_OTHER 3
#define SCHED_TS SCHED_OTHER

struct sched_param {
  int sched_priority;
};

__IRIX_BEGIN_C

int sched_get_priority_max(int);
int sched_get_priority_min(int);
int sched_yield(void);

#if __IRIX_LIBC_6_5
int sched_getparam(pid_t, struct sched_param *);
int sched_getscheduler(pid_t);
int sched_rr_get_interval(pid_t, struct timespec *);
int sched_setparam(pid_t, const struct sched_param *);
int sched_setscheduler(pid_t, int, const struct sched_param *);
#endif
__IRIX_END_C

#endif
