// Mutexes, conditions and read-write locks. On both sides, all zeros is a valid one.
#include <pthread.h>
#include <stdlib.h>

#include "loader/rld.h"
#include "translate.h"

template <class Host, class Irix> static Host *inPlace(Irix *irix) {
  static_assert(sizeof(Host) <= sizeof(Irix) && alignof(Host) <= alignof(Irix));
  return reinterpret_cast<Host *>(irix);
}

static pthread_mutex_t *toHost(irix_pthread_mutex_t *irix) {
  return inPlace<pthread_mutex_t>(irix);
}
static pthread_rwlock_t *toHost(irix_pthread_rwlock_t *irix) {
  return inPlace<pthread_rwlock_t>(irix);
}

/// The attributes of a mutex are just its type.
static int *toHost(irix_pthread_mutexattr_t *irix) { return inPlace<int>(irix); }
static const int *toHost(const irix_pthread_mutexattr_t *irix) { return inPlace<const int>(irix); }

static constexpr Constant mutexTypes[] = {BOTH(PTHREAD_MUTEX_DEFAULT), BOTH(PTHREAD_MUTEX_NORMAL),
                                          BOTH(PTHREAD_MUTEX_RECURSIVE),
                                          BOTH(PTHREAD_MUTEX_ERRORCHECK)};

SERVE(int, pthread_mutexattr_init, int *type) { return *type = irix_PTHREAD_MUTEX_DEFAULT, 0; }
SERVE(int, pthread_mutexattr_destroy, int *) { return 0; }
SERVE(int, pthread_mutexattr_gettype, const int *type, int *copy) { return *copy = *type, 0; }

SERVE(int, pthread_mutexattr_settype, int *type, int wanted) {
  return hostValue(mutexTypes, wanted) == invalid ? irix_EINVAL : (*type = wanted, 0);
}

static int makeMutex(pthread_mutex_t *mutex, const int *type) {
  pthread_mutexattr_t host;
  pthread_mutexattr_init(&host);
  if (type)
    pthread_mutexattr_settype(&host, hostValue(mutexTypes, *type));
  return pthread_mutex_init(mutex, &host);
}

/// libc has the mutex calls too, but they fail until libpthread is loaded.
#define SERVE_LOCK(name, function)                                                                 \
  SERVE_AS(name, irix_##name, [](auto... arguments) {                                              \
    return threadsLoaded ? toIrixError(function(arguments...)) : irix_ENOSYS;                      \
  })
#define FORWARD_LOCK(name) SERVE_LOCK(name, name)

SERVE_LOCK(pthread_mutex_init, makeMutex)
FOR_EACH(FORWARD_LOCK, pthread_mutex_destroy, pthread_mutex_lock, pthread_mutex_trylock,
         pthread_mutex_unlock, pthread_rwlock_destroy, pthread_rwlock_rdlock,
         pthread_rwlock_tryrdlock, pthread_rwlock_trywrlock, pthread_rwlock_unlock,
         pthread_rwlock_wrlock)

SERVE(int, pthread_rwlock_init, pthread_rwlock_t *lock, const void *) {
  return toIrixError(pthread_rwlock_init(lock, nullptr));
}

// The sysroot offers nothing to set in these.
SERVE(int, pthread_rwlockattr_init, irix_pthread_rwlockattr_t *all) { return *all = {}, 0; }
SERVE(int, pthread_rwlockattr_destroy, void *) { return 0; }
SERVE(int, pthread_condattr_init, irix_pthread_condattr_t *all) { return *all = {}, 0; }
SERVE(int, pthread_condattr_destroy, void *) { return 0; }

/// glibc's condition does not fit in IRIX's, which holds a pointer to one made on first use.
static pthread_cond_t *hostCondition(irix_pthread_cond_t *irix) {
  auto **slot = inPlace<pthread_cond_t *>(irix);
  pthread_cond_t *existing = __atomic_load_n(slot, __ATOMIC_ACQUIRE);
  if (existing)
    return existing;
  auto *fresh = static_cast<pthread_cond_t *>(calloc(1, sizeof(pthread_cond_t)));
  if (__atomic_compare_exchange_n(slot, &existing, fresh, false, __ATOMIC_ACQ_REL,
                                  __ATOMIC_ACQUIRE))
    return fresh;
  free(fresh);
  return existing;
}

using Condition = irix_pthread_cond_t;

SERVE(int, pthread_cond_init, Condition *condition, const void *) { return *condition = {}, 0; }

SERVE(int, pthread_cond_destroy, Condition *condition) {
  pthread_cond_t *host = hostCondition(condition);
  pthread_cond_destroy(host);
  free(host);
  return *condition = {}, 0;
}

SERVE(int, pthread_cond_signal, Condition *c) { return pthread_cond_signal(hostCondition(c)); }
SERVE(int, pthread_cond_broadcast, Condition *c) {
  return pthread_cond_broadcast(hostCondition(c));
}

SERVE(int, pthread_cond_wait, Condition *condition, pthread_mutex_t *mutex) {
  return toIrixError(pthread_cond_wait(hostCondition(condition), mutex));
}

SERVE(int, pthread_cond_timedwait, Condition *condition, pthread_mutex_t *mutex,
      const irix_timespec *deadline) {
  timespec host = hostTime(*deadline);
  return toIrixError(pthread_cond_timedwait(hostCondition(condition), mutex, &host));
}
