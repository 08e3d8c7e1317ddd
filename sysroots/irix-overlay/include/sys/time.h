#ifndef __XTC_SYS_TIME_H
#define __XTC_SYS_TIME_H

#include <xtc/prelude.h>

/* In X/Open modes IRIX's select is static, which clashes with any other declaration. POSIX modes
 * hide gettimeofday; SGI's own form, with an optional second argument, is left alone. */
#pragma push_macro("select")
#define select __irix_select
#if !_SGIAPI
#pragma push_macro("gettimeofday")
#define gettimeofday __irix_gettimeofday
#endif
#include_next <sys/time.h>
#pragma pop_macro("select")
#if !_SGIAPI
#pragma pop_macro("gettimeofday")
#endif

#include <sys/select.h>
#include <time.h>

#ifndef timeradd
#define __XTC_TIMER_SUM(a, sign, b, sum)                                                           \
  do {                                                                                             \
    long __micro = (a)->tv_usec sign(b)->tv_usec;                                                  \
    int __carry = __micro < 0 ? -1 : __micro >= 1000000;                                           \
    (sum)->tv_sec = (a)->tv_sec sign(b)->tv_sec + __carry;                                         \
    (sum)->tv_usec = __micro - __carry * 1000000;                                                  \
  } while (0)
#define timeradd(a, b, sum) __XTC_TIMER_SUM(a, +, b, sum)
#define timersub(a, b, difference) __XTC_TIMER_SUM(a, -, b, difference)
#endif

__XTC_BEGIN_C

struct timeval;

int select(int, fd_set *, fd_set *, fd_set *, struct timeval *);
#if !_SGIAPI
int gettimeofday(struct timeval *, void *);
#endif

__XTC_END_C

#endif
