// Clocks, timers and sleep.
#include <sys/times.h>
#include <unistd.h>

#include "cancellation.h"
#include "translate.h"

static_assert(irix_CLOCKS_PER_SEC == CLOCKS_PER_SEC);

FORWARD(alarm, clock, difftime, ualarm)
FORWARD_WAITING(sleep, usleep)

SERVE(long, sginap, long ticks) { return usleep(ticks * (1000000 / irix_HZ)); }

// Even under root, a simulated program does not set this machine's clock.
SERVE(int, adjtime, const irix_timeval *, irix_timeval *) { return fail(EPERM); }
SERVE(int, settimeofday, const irix_timeval *, const void *) { return fail(EPERM); }
SERVE(int, clock_settime, int clock, const irix_timespec *time) {
  bool isValid = clock == irix_CLOCK_REALTIME && (unsigned long)time->irix_tv_nsec < 1000000000;
  return fail(isValid ? EPERM : EINVAL);
}

#if irix___IRIX_LIBC_6_5
SERVE(int, ftime, irix_timeb *irix) {
  timeval now;
  gettimeofday(&now, nullptr);
  *irix = {irix_time_t(now.tv_sec), (unsigned short)(now.tv_usec / 1000), 0, 0};
  return 0;
}
#endif

SERVE(irix_time_t, time, irix_time_t *copy) {
  irix_time_t now = time(nullptr);
  return copy ? *copy = now : now;
}

SERVE(int, gettimeofday, irix_timeval *irix, void *zone) {
  timeval host;
  int result = gettimeofday(&host, zone);
  if (irix)
    *irix = irixTime(host);
  return result;
}

/// There is no monotonic clock. The cycle counter is steady, but wraps.
static constexpr Constant clocks[] = {BOTH(CLOCK_REALTIME),
                                      {irix_CLOCK_SGI_CYCLE, CLOCK_MONOTONIC}};
static constexpr int cycleSeconds = 43;

static int readClock(int (*read)(clockid_t, timespec *), int clock, irix_timespec *irix) {
  timespec host;
  if (hostValue(clocks, clock) == invalid || read(hostValue(clocks, clock), &host) != 0)
    return fail(EINVAL);
  if (clock == irix_CLOCK_SGI_CYCLE)
    host.tv_sec %= cycleSeconds;
  if (irix)
    *irix = irixTime(host);
  return 0;
}

SERVE(int, clock_gettime, int id, irix_timespec *now) { return readClock(clock_gettime, id, now); }
SERVE(int, clock_getres, int id, irix_timespec *step) { return readClock(clock_getres, id, step); }

SERVE(int, nanosleep, const irix_timespec *wanted, irix_timespec *left) {
  timespec host = hostTime(*wanted);
  CancellationPoint point;
  int result = nanosleep(&host, &host);
  if (result != 0 && left)
    *left = irixTime(host);
  return result;
}

SERVE(irix_clock_t, times, irix_tms *result) {
  tms host;
  clock_t now = times(&host);
  irix_tms &irix = *result;
  TO_IRIX(tms_utime), TO_IRIX(tms_stime), TO_IRIX(tms_cutime), TO_IRIX(tms_cstime);
  return now;
}

static constexpr Constant timers[] = {BOTH(ITIMER_REAL), BOTH(ITIMER_VIRTUAL), BOTH(ITIMER_PROF)};

static int convert(int result, const itimerval &host, irix_itimerval *irix) {
  if (result == 0 && irix)
    *irix = {irixTime(host.it_interval), irixTime(host.it_value)};
  return result;
}

SERVE(int, getitimer, int timer, irix_itimerval *irix) {
  itimerval host;
  return convert(getitimer(hostValue(timers, timer), &host), host, irix);
}

SERVE(int, setitimer, int timer, const irix_itimerval *wanted, irix_itimerval *previous) {
  itimerval host{hostTime(wanted->irix_it_interval), hostTime(wanted->irix_it_value)}, old;
  return convert(setitimer(hostValue(timers, timer), &host, &old), old, previous);
}
