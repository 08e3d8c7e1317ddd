// POSIX's timers.
#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#include "events.h"
#include "futex.h"
#include "signals.h"
#include "translate.h"
#include "workers.h"

/// IRIX's timer_t is an int, so it is an index into these.
static struct {
  bool isLive;
  timer_t host;
} timers[irix__POSIX_TIMER_MAX];

[[gnu::constructor]] static void forgetTimersInChildren() {
  auto forget = [] {
    for (auto &timer : timers)
      timer.isLive = false;
  };
  __register_atfork(nullptr, nullptr, forget, nullptr);
}

/// qemu gives a timer's signal a code that glibc's own thread for SIGEV_THREAD ignores. So each
/// such timer signals a thread that waits here for as long as the process lives.
static void relay(sigevent &event) {
  struct Relay {
    sigevent event;
    int thread;
  };
  auto *state = static_cast<Relay *>(malloc(sizeof(Relay)));
  *state = {event, 0};
  auto wait = [](void *argument) {
    Relay &state = *static_cast<Relay *>(argument);
    sigset_t wanted;
    sigemptyset(&wanted);
    sigaddset(&wanted, privateSignal(PrivateSignal::Timer));
    state.thread = gettid();
    wake(state.thread);
    for (int signal; sigwait(&wanted, &signal) == 0;)
      state.event.sigev_notify_function(state.event.sigev_value);
  };
  pthread_t host;
  event.sigev_notify =
      startWorker(&host, PTHREAD_STACK_MIN, wait, state) ? invalid : SIGEV_THREAD_ID;
  while (event.sigev_notify != invalid && !__atomic_load_n(&state->thread, __ATOMIC_ACQUIRE))
    sleepWhile(state->thread, 0);
  event.sigev_signo = privateSignal(PrivateSignal::Timer);
  event._sigev_un._tid = state->thread;
}

SERVE(int, timer_create, int clock, const irix_sigevent *wanted, int *id) {
  if (clock != irix_CLOCK_REALTIME)
    return fail(EINVAL);
  for (int index = 0; index < irix__POSIX_TIMER_MAX; index++) {
    if (__atomic_test_and_set(&timers[index].isLive, __ATOMIC_ACQUIRE))
      continue;
    irix_sigevent alarm = {};
    alarm.irix_sigev_notify = irix_SIGEV_SIGNAL;
    alarm.irix_sigev_signo = irix_SIGALRM;
    alarm.irix_sigev_value.irix_sival_int = index;
    sigevent event = hostEvent(wanted ? *wanted : alarm);
    if (event.sigev_notify == SIGEV_THREAD)
      relay(event);
    timers[index].isLive = timer_create(CLOCK_REALTIME, &event, &timers[index].host) == 0;
    return timers[index].isLive ? (*id = index, 0) : -1;
  }
  return fail(EAGAIN);
}

static bool isLive(int id) { return id >= 0 && id < irix__POSIX_TIMER_MAX && timers[id].isLive; }

SERVE(int, timer_delete, int id) {
  if (!isLive(id) || timer_delete(timers[id].host) != 0)
    return fail(EINVAL);
  return timers[id].isLive = false;
}

SERVE(int, timer_getoverrun, int id) {
  return isLive(id) ? timer_getoverrun(timers[id].host) : fail(EINVAL);
}

static int convert(int result, const itimerspec &host, irix_itimerspec *irix) {
  if (result == 0 && irix)
    *irix = {irixTime(host.it_interval), irixTime(host.it_value)};
  return result;
}

SERVE(int, timer_gettime, int id, irix_itimerspec *irix) {
  itimerspec host;
  return isLive(id) ? convert(timer_gettime(timers[id].host, &host), host, irix) : fail(EINVAL);
}

SERVE(int, timer_settime, int id, int flags, const irix_itimerspec *wanted,
      irix_itimerspec *previous) {
  ASSERT_SAME(TIMER_ABSTIME);
  if (!isLive(id) || !wanted)
    return fail(EINVAL);
  itimerspec host{hostTime(wanted->irix_it_interval), hostTime(wanted->irix_it_value)}, old;
  return convert(timer_settime(timers[id].host, flags, &host, &old), old, previous);
}
