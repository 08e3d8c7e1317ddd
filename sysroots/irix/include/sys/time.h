/* The time of day and interval timers. */
#ifndef __IRIX_SYS_TIME_H
#define __IRIX_SYS_TIME_H

#include <internal/base.h>
#include <internal/timeval.h>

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

#define timerclear(time) ((time)->tv_sec = (time)->tv_usec = 0)
#define timerisset(time) ((time)->tv_sec || (time)->tv_usec)
#define timercmp(a, b, is)                                                                         \
  ((a)->tv_sec == (b)->tv_sec ? (a)->tv_usec is(b)->tv_usec : (a)->tv_sec is(b)->tv_sec)

__IRIX_BEGIN_C

int getitimer(int, struct itimerval *);
int gettimeofday(struct timeval *, void *);
int setitimer(int, const struct itimerval *, struct itimerval *);
int utimes(const char *, const struct timeval[2]);

int adjtime(const struct timeval *, struct timeval *);
int settimeofday(const struct timeval *, const void *);
__IRIX_END_C

/* These come last. gnulib's wrappers of them include this header again, and then rename its
 * functions. */
#include <sys/select.h>
#include <time.h>

#endif
