/* Dates and clocks. IRIX has no CLOCK_MONOTONIC, TIME_UTC, timegm or tm_gmtoff. */
#ifndef __IRIX_TIME_H
#define __IRIX_TIME_H

#include <internal/base.h>
#include <internal/time-types.h>

/* measured */
#define CLOCKS_PER_SEC 1000000
#define CLOCK_REALTIME 1

/* sourced (GNAT). This counter wraps, on some machines within a minute. */
#define CLOCK_SGI_CYCLE 2

/* measured; sourced (mogrix) for n32 and n64 */
struct tm {
  int tm_sec;
  int tm_min;
  int tm_hour;
  int tm_mday;
  int tm_mon;
  int tm_year;
  int tm_wday;
  int tm_yday;
  int tm_isdst;
};

/* sourced (Rust's libc) */
#define TIMER_ABSTIME 1

struct itimerspec {
  struct timespec it_interval;
  struct timespec it_value;
};
struct sigevent;

__IRIX_BEGIN_C

extern int daylight;
extern time_t timezone;
extern char *tzname[2];

clock_t clock(void);
int clock_getres(clockid_t, struct timespec *);
int clock_gettime(clockid_t, struct timespec *);
double difftime(time_t, time_t);
int nanosleep(const struct timespec *, struct timespec *);
time_t time(time_t *);

char *asctime(const struct tm *);
char *asctime_r(const struct tm *, char *);
char *ctime(const time_t *);
char *ctime_r(const time_t *, char *);
struct tm *gmtime(const time_t *);
struct tm *gmtime_r(const time_t *, struct tm *);
struct tm *localtime(const time_t *);
struct tm *localtime_r(const time_t *, struct tm *);
time_t mktime(struct tm *);
size_t strftime(char *, size_t, const char *, const struct tm *);
char *strptime(const char *, const char *, struct tm *);
void tzset(void);

extern time_t altzone;
extern int getdate_err;
struct tm *getdate(const char *);

int clock_settime(clockid_t, const struct timespec *);
int timer_create(clockid_t, struct sigevent *, timer_t *);
int timer_delete(timer_t);
int timer_getoverrun(timer_t);
int timer_gettime(timer_t, struct itimerspec *);
int timer_settime(timer_t, int, const struct itimerspec *, struct itimerspec *);
__IRIX_END_C

#endif
