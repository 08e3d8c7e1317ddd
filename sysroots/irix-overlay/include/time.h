#ifndef __XTC_TIME_H
#define __XTC_TIME_H

#include <xtc/prelude.h>

#include <sys/types.h>

#pragma push_macro("strftime")
#pragma push_macro("clock_gettime")
#pragma push_macro("clock_getres")
#define strftime __irix_strftime
#define clock_gettime __irix_clock_gettime
#define clock_getres __irix_clock_getres
#include_next <time.h>
#pragma pop_macro("strftime")
#pragma pop_macro("clock_gettime")
#pragma pop_macro("clock_getres")

/* The oldest POSIX and X/Open modes hide the clocks, which C11 and libc++ need. */
#ifndef CLOCK_REALTIME
#include <sys/timespec.h>
#define CLOCK_REALTIME 1
#endif

/* Far from IRIX's own clock numbers; only the wrappers know them. */
#define CLOCK_MONOTONIC 0x7874
#undef CLOCK_PROCESS_CPUTIME_ID
#define CLOCK_PROCESS_CPUTIME_ID 0x7875

#ifndef TIME_UTC
#define TIME_UTC 1
#endif

__XTC_BEGIN_C

struct timespec;

size_t strftime(char *__restrict, size_t, const char *__restrict, const struct tm *__restrict)
    __XTC_WRAPPED(strftime);
int timespec_get(struct timespec *, int);
int timespec_getres(struct timespec *, int);
int clock_gettime(clockid_t, struct timespec *) __XTC_WRAPPED(clock_gettime);
int clock_getres(clockid_t, struct timespec *) __XTC_WRAPPED(clock_getres);
int clock_getcpuclockid(pid_t, clockid_t *);
int clock_nanosleep(clockid_t, int, const struct timespec *, struct timespec *);
int nanosleep(const struct timespec *, struct timespec *);

#if __XTC_EXTENSIONS || __XTC_C23
time_t timegm(struct tm *);
#endif

__XTC_END_C

#if __XTC_EXTENSIONS
#include <xlocale.h>
#endif

#endif
