// Adds CLOCK_MONOTONIC, from times(): steady, in steps of one tick (10 ms). CLOCK_SGI_CYCLE is
// finer, but wraps in under a minute on some machines. Also adds CLOCK_PROCESS_CPUTIME_ID.
#include "compat.h"

#include <sys/times.h>
#include <time.h>
#include <unistd.h>

int libc_clock_gettime(clockid_t, struct timespec *) __asm__("clock_gettime");
int libc_clock_getres(clockid_t, struct timespec *) __asm__("clock_getres");

static int from_ticks(unsigned long ticks, struct timespec *time) {
  unsigned long per_second = sysconf(_SC_CLK_TCK);
  if (time) {
    time->tv_sec = ticks / per_second;
    time->tv_nsec = ticks % per_second * (1000000000 / per_second);
  }
  return 0;
}

XTC_API int clock_gettime(clockid_t clock, struct timespec *time) {
  struct tms used;
  if (clock == CLOCK_PROCESS_CPUTIME_ID)
    return times(&used), from_ticks((unsigned)used.tms_utime + used.tms_stime, time);
  if (clock != CLOCK_MONOTONIC)
    return libc_clock_gettime(clock, time);
  // Read as unsigned, the 32-bit count lasts 497 days.
  return from_ticks((unsigned)times(&used), time);
}

XTC_API int clock_getres(clockid_t clock, struct timespec *step) {
  return clock == CLOCK_MONOTONIC || clock == CLOCK_PROCESS_CPUTIME_ID
             ? from_ticks(1, step)
             : libc_clock_getres(clock, step);
}
