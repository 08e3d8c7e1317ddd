// IRIX has few waits with a time limit, so the others try again and again.
#pragma once

#include <stdbool.h>
#include <time.h>

enum { NANOSECONDS = 1000000000 };

static inline bool is_time(const struct timespec *time) {
  return time->tv_nsec >= 0 && time->tv_nsec < NANOSECONDS;
}

static inline long long nanoseconds(const struct timespec *time) {
  return (long long)time->tv_sec * NANOSECONDS + time->tv_nsec;
}

// A time beyond the end of time_t becomes that end.
static inline struct timespec time_of(long long count) {
  long long seconds = count / NANOSECONDS;
  return (struct timespec){.tv_sec = seconds > __INT_MAX__ ? __INT_MAX__ : seconds,
                           .tv_nsec = count % NANOSECONDS};
}

static inline long long now_on(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return nanoseconds(&now);
}

// Sleeps before another attempt, a little longer each time. `pause` starts at 0.
// Returns 0, ETIMEDOUT, EINTR or EINVAL.
int __xtc_pause_until(const struct timespec *deadline, long *pause);
