// The attributes of threads. IRIX schedules threads within their process, so any user may choose a
// policy and a priority. They are remembered, and change nothing here.
#include "attributes.h"
#include "thread.h"

bool isSchedule(int policy, int priority) {
  return policy >= irix_SCHED_FIFO && policy <= irix_SCHED_OTHER && priority >= 0 &&
         priority <= 255;
}

SERVE(int, pthread_attr_init, Attributes *all) { return *all = defaultAttributes, 0; }
SERVE(int, pthread_attr_destroy, Attributes *) { return 0; }

#define SERVE_MEMBER(...) SERVE_ATTRIBUTE(pthread_attr, Attributes, __VA_ARGS__)
SERVE_MEMBER(detachstate, int, detachState,
             value == irix_PTHREAD_CREATE_JOINABLE || value == irix_PTHREAD_CREATE_DETACHED)
SERVE_MEMBER(guardsize, size_t, guardSize, true)
SERVE_MEMBER(inheritsched, int, inheritance,
             value == irix_PTHREAD_EXPLICIT_SCHED || value == irix_PTHREAD_INHERIT_SCHED)
SERVE_MEMBER(schedpolicy, int, policy, isSchedule(value, 0))
SERVE_MEMBER(scope, int, scope,
             value == irix_PTHREAD_SCOPE_PROCESS || value == irix_PTHREAD_SCOPE_SYSTEM)
SERVE_MEMBER(stackaddr, void *, stack, true)
SERVE_MEMBER(stacksize, size_t, stackSize, value >= irix_PTHREAD_STACK_MIN)

SERVE(int, pthread_attr_getschedparam, const Attributes *all, irix_sched_param *schedule) {
  return schedule->irix_sched_priority = all->priority, 0;
}

SERVE(int, pthread_attr_setschedparam, Attributes *all, const irix_sched_param *schedule) {
  int priority = schedule->irix_sched_priority;
  return isSchedule(all->policy, priority) ? (all->priority = priority, 0) : irix_EINVAL;
}

SERVE(int, pthread_getschedparam, irix_pthread_t id, int *policy, irix_sched_param *schedule) {
  return withThread(id, [&](Thread &thread) {
    *policy = thread.attributes.policy;
    return serve_pthread_attr_getschedparam(&thread.attributes, schedule);
  });
}

SERVE(int, pthread_setschedparam, irix_pthread_t id, int policy, const irix_sched_param *schedule) {
  if (!isSchedule(policy, schedule->irix_sched_priority))
    return irix_EINVAL;
  return withThread(id, [&](Thread &thread) {
    thread.attributes.policy = policy;
    return serve_pthread_attr_setschedparam(&thread.attributes, schedule);
  });
}

static int concurrency;
SERVE(int, pthread_getconcurrency) { return concurrency; }
SERVE(int, pthread_setconcurrency, int level) {
  return level < 0 ? irix_EINVAL : (concurrency = level, 0);
}
