/* The time of day and interval timers. */
#ifndef __IRIX_SYS_TIME_H
#define __IRIX_SYS_TIME_H

#include <sys/select.h>
#include <time.h>

/* sourced (qemu-irix) */
#define ITIMER_REAL 0
#define ITIMER_VIRTUAL 1
#define ITIMER_PROF 2

struct itimerval {
  struct timeval it_interval;
  struct timeval it_value;
};

struct timezone {
  int tz_minuteswest;
  int tz_dsttime;
};

__IRIX_BEGIN_C

int getitimer(int, struct itimerval *);
int gettimeofday(struct timeval *, void *);
int setitimer(int, const struct itimerval *, struct itimerval *);
int utimes(const char *, const struct timeval[2]);

__IRIX_END_C

#endif
