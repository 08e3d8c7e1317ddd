#ifndef __XTC_TIME_H
#define __XTC_TIME_H

#include <xtc/prelude.h>

#define strftime __irix_strftime
#define clock_gettime __irix_clock_gettime
#define clock_getres __irix_clock_getres
#include_next <time.h>
#undef strftime
#undef clock_gettime
#undef clock_getres

#ifndef TIME_UTC
#define TIME_UTC 1
#endif

__XTC_BEGIN_C

struct timespec;

size_t strftime(char *__restrict, size_t, const char *__restrict, const struct tm *__restrict)
    __XTC_WRAPPED(strftime);
int timespec_get(struct timespec *, int);

#ifdef CLOCK_REALTIME
/* Far from IRIX's own clock numbers; only the wrappers know it. */
#define CLOCK_MONOTONIC 0x7874
int clock_gettime(clockid_t, struct timespec *) __XTC_WRAPPED(clock_gettime);
int clock_getres(clockid_t, struct timespec *) __XTC_WRAPPED(clock_getres);
#endif

#if __XTC_EXTENSIONS
time_t timegm(struct tm *);
#endif

__XTC_END_C

#if __XTC_EXTENSIONS
#include <xlocale.h>
#endif

#endif
