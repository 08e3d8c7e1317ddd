/* A static select in X/Open modes. */
#ifndef _MOCK_SYS_TIME_H
#define _MOCK_SYS_TIME_H

#include <private/timeval.h>

#include <core/sys/time.h>

__MOCK_BEGIN_C
#if _SGIAPI
int gettimeofday(struct timeval *, ...);
int select(int, fd_set *, fd_set *, fd_set *, struct timeval *);
#elif defined(_XOPEN_SOURCE)
int gettimeofday(struct timeval *, void *);
int mock_xpg4_select(int, fd_set *, fd_set *, fd_set *, struct timeval *);
static int select(int count, fd_set *in, fd_set *out, fd_set *odd, struct timeval *limit) {
  return mock_xpg4_select(count, in, out, odd, limit);
}
#endif
__MOCK_END_C

#endif
