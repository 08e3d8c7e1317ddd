#include "compat.h"
#include "deadline.h"

#include <errno.h>
#include <unistd.h>

XTC_API int clock_nanosleep(clockid_t clock, int flags, const struct timespec *time,
                            struct timespec *left) {
  if (clock != CLOCK_REALTIME && clock != CLOCK_MONOTONIC)
    return clock == CLOCK_PROCESS_CPUTIME_ID ? ENOTSUP : EINVAL;
  if (!is_time(time))
    return EINVAL;
  if (!(flags & TIMER_ABSTIME))
    return nanosleep(time, left) ? __xtc_errno() : 0;
  for (long long rest; (rest = nanoseconds(time) - now_on(clock)) > 0;) {
    struct timespec span = time_of(rest);
    if (nanosleep(&span, NULL))
      return __xtc_errno();
  }
  return 0;
}

XTC_API int clock_getcpuclockid(pid_t process, clockid_t *clock) {
  if (process && process != getpid())
    return EPERM;
  *clock = CLOCK_PROCESS_CPUTIME_ID;
  return 0;
}
