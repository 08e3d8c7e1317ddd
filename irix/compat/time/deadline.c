#include "deadline.h"
#include "compat.h"

#include <errno.h>

enum { SHORTEST = 100000, LONGEST = 10000000 };

int __xtc_pause_until(const struct timespec *deadline, long *pause) {
  if (!is_time(deadline))
    return EINVAL;
  long long left = nanoseconds(deadline) - now_on(CLOCK_REALTIME);
  if (left <= 0)
    return ETIMEDOUT;
  *pause = *pause < LONGEST / 2 ? 2 * *pause + SHORTEST : LONGEST;
  return nanosleep(&(struct timespec){.tv_nsec = left < *pause ? left : *pause}, NULL) ? EINTR : 0;
}
