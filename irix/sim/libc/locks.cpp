// Mutexes, conditions, read-write locks and pthread_once. All zeros is a valid one of each.
#include <pthread.h>

#include "attributes.h"
#include "cancellation.h"
#include "futex.h"
#include "loader/rld.h"
#include "thread.h"
#include "translate.h"

/// What the attributes object of any kind of lock holds. Priorities change nothing here.
struct Options {
  char type = irix_PTHREAD_MUTEX_DEFAULT, sharing = irix_PTHREAD_PROCESS_PRIVATE;
  char protocol = irix_PTHREAD_PRIO_NONE, ceiling = 1;
};

struct Mutex {
  pthread_mutex_t host;
  char protocol, ceiling;
};

/// Waiters sleep until the count changes, which works between processes too.
struct Condition {
  int signals;
};

#define HELD_IN(Irix, Host)                                                                        \
  static_assert(sizeof(Host) <= sizeof(Irix) && alignof(Host) <= alignof(Irix));                   \
  [[maybe_unused]] static Host *toHost(Irix *irix) { return reinterpret_cast<Host *>(irix); }      \
  [[maybe_unused]] static const Host *toHost(const Irix *irix) {                                   \
    return reinterpret_cast<const Host *>(irix);                                                   \
  }

HELD_IN(irix_pthread_mutex_t, Mutex)
HELD_IN(irix_pthread_cond_t, Condition)
HELD_IN(irix_pthread_rwlock_t, pthread_rwlock_t)

static constexpr Constant sharings[] = {BOTH(PTHREAD_PROCESS_PRIVATE),
                                        BOTH(PTHREAD_PROCESS_SHARED)};
static constexpr Constant mutexTypes[] = {BOTH(PTHREAD_MUTEX_DEFAULT), BOTH(PTHREAD_MUTEX_NORMAL),
                                          BOTH(PTHREAD_MUTEX_RECURSIVE),
                                          BOTH(PTHREAD_MUTEX_ERRORCHECK)};

#define SERVE_OPTIONS(prefix)                                                                      \
  HELD_IN(irix_##prefix##_t, Options)                                                              \
  SERVE(int, prefix##_init, Options *all) { return *all = {}, 0; }                                 \
  SERVE(int, prefix##_destroy, Options *) { return 0; }                                            \
  SERVE_ATTRIBUTE(prefix, Options, pshared, int, sharing, hostValue(sharings, value) != invalid)

FOR_EACH(SERVE_OPTIONS, pthread_mutexattr, pthread_condattr, pthread_rwlockattr)
SERVE_ATTRIBUTE(pthread_mutexattr, Options, type, int, type,
                hostValue(mutexTypes, value) != invalid)
SERVE_ATTRIBUTE(pthread_mutexattr, Options, protocol, int, protocol,
                value >= irix_PTHREAD_PRIO_NONE && value <= irix_PTHREAD_PRIO_PROTECT)
SERVE_ATTRIBUTE(pthread_mutexattr, Options, prioceiling, int, ceiling,
                isSchedule(irix_SCHED_FIFO, value))

static int makeMutex(Mutex *mutex, const Options *wanted) {
  Options options = wanted ? *wanted : Options{};
  pthread_mutexattr_t host;
  pthread_mutexattr_init(&host);
  pthread_mutexattr_settype(&host, hostValue(mutexTypes, options.type));
  pthread_mutexattr_setpshared(&host, hostValue(sharings, options.sharing));
  mutex->protocol = options.protocol;
  mutex->ceiling = options.ceiling;
  return pthread_mutex_init(&mutex->host, &host);
}

template <auto call> static int onMutex(Mutex *mutex) { return call(&mutex->host); }

/// libc has the mutex calls too, but they fail until libpthread is loaded.
#define SERVE_LOCK(name, function)                                                                 \
  SERVE_AS(name, irix_##name, [](auto... arguments) {                                              \
    return threadsLoaded ? toIrixError(function(arguments...)) : irix_ENOSYS;                      \
  })
#define FORWARD_LOCK(name) SERVE_LOCK(name, name)
#define FORWARD_MUTEX(name) SERVE_LOCK(name, onMutex<name>)

SERVE_LOCK(pthread_mutex_init, makeMutex)
FOR_EACH(FORWARD_MUTEX, pthread_mutex_destroy, pthread_mutex_lock, pthread_mutex_trylock,
         pthread_mutex_unlock)
FOR_EACH(FORWARD_LOCK, pthread_rwlock_destroy, pthread_rwlock_rdlock, pthread_rwlock_tryrdlock,
         pthread_rwlock_trywrlock, pthread_rwlock_unlock, pthread_rwlock_wrlock)

SERVE(int, pthread_mutex_getprioceiling, const Mutex *mutex, int *ceiling) {
  return mutex->protocol == irix_PTHREAD_PRIO_PROTECT ? (*ceiling = mutex->ceiling, 0)
                                                      : irix_EINVAL;
}

SERVE(int, pthread_mutex_setprioceiling, Mutex *mutex, int ceiling, int *previous) {
  if (!isSchedule(irix_SCHED_FIFO, ceiling) || serve_pthread_mutex_getprioceiling(mutex, previous))
    return irix_EINVAL;
  return mutex->ceiling = ceiling, 0;
}

SERVE(int, pthread_rwlock_init, pthread_rwlock_t *lock, const Options *wanted) {
  pthread_rwlockattr_t host;
  pthread_rwlockattr_init(&host);
  pthread_rwlockattr_setpshared(&host, hostValue(sharings, (wanted ? *wanted : Options{}).sharing));
  return toIrixError(pthread_rwlock_init(lock, &host));
}

SERVE(int, pthread_cond_init, Condition *condition, const Options *) { return *condition = {}, 0; }
SERVE(int, pthread_cond_destroy, Condition *) { return 0; }

/// A waiter may still be on its way to sleep when its condition is destroyed and made again. So
/// each condition starts from a count of its own, which that waiter cannot take for the old one.
static int countOf(Condition *condition) {
  static unsigned started;
  if (__atomic_load_n(&condition->signals, __ATOMIC_SEQ_CST) == 0) {
    unsigned first = (__sync_add_and_fetch(&started, 1) ^ unsigned(getpid()) << 10) * 0x9e3779b1;
    __sync_val_compare_and_swap(&condition->signals, 0, int(first));
  }
  return __atomic_load_n(&condition->signals, __ATOMIC_SEQ_CST);
}

template <int count> static int notify(Condition *condition) {
  countOf(condition);
  __atomic_add_fetch(&condition->signals, 1, __ATOMIC_SEQ_CST);
  return wake(condition->signals, count), 0;
}
SERVE_AS(pthread_cond_signal, irix_pthread_cond_signal, notify<1>)
SERVE_AS(pthread_cond_broadcast, irix_pthread_cond_broadcast, notify<INT_MAX>)

static int await(Condition *condition, Mutex *mutex, const timespec *deadline) {
  int seen = countOf(condition);
  int error = pthread_mutex_unlock(&mutex->host);
  if (error)
    return toIrixError(error);
  {
    // A cancelled thread may have taken a signal that another was waiting for.
    OnCancel passOn([](void *word) { wake(*static_cast<int *>(word), 1); }, &condition->signals);
    OnCancel relock([](void *it) { pthread_mutex_lock(&static_cast<Mutex *>(it)->host); }, mutex);
    CancellationPoint point;
    error = sleepWhile(condition->signals, seen, deadline);
  }
  pthread_mutex_lock(&mutex->host);
  return toIrixError(error);
}

SERVE(int, pthread_cond_wait, Condition *condition, Mutex *mutex) {
  return await(condition, mutex, nullptr);
}

SERVE(int, pthread_cond_timedwait, Condition *condition, Mutex *mutex,
      const irix_timespec *deadline) {
  timespec host = deadline->irix_tv_sec < 0 ? timespec{} : hostTime(*deadline);
  return host.tv_nsec < 0 || host.tv_nsec > 999999999 ? irix_EINVAL
                                                      : await(condition, mutex, &host);
}

enum { notRun = irix_PTHREAD_ONCE_INIT, beingRun, hasRun };

template <int state> static void settle(void *once) {
  __atomic_store_n(static_cast<int *>(once), state, __ATOMIC_RELEASE);
  wake(*static_cast<int *>(once));
}

SERVE(int, pthread_once, int *once, void (*function)()) {
  for (int state; (state = __sync_val_compare_and_swap(once, notRun, beingRun)) != notRun;) {
    if (state == hasRun)
      return 0;
    sleepWhile(*once, beingRun);
  }
  OnCancel undo(settle<notRun>, once);
  function();
  return settle<hasRun>(once), 0;
}
