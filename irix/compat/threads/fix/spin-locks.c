#include "compat.h"

#include <errno.h>
#include <pthread.h>
#include <sched.h>

XTC_API int pthread_spin_init(pthread_spinlock_t *lock, int sharing) {
  (void)sharing;
  return *lock = 0;
}

XTC_API int pthread_spin_destroy(pthread_spinlock_t *lock) { return *lock ? EBUSY : 0; }

XTC_API int pthread_spin_trylock(pthread_spinlock_t *lock) {
  return __atomic_exchange_n(lock, 1, __ATOMIC_ACQUIRE) ? EBUSY : 0;
}

// Most machines have one processor, which the holder needs.
XTC_API int pthread_spin_lock(pthread_spinlock_t *lock) {
  while (pthread_spin_trylock(lock))
    sched_yield();
  return 0;
}

XTC_API int pthread_spin_unlock(pthread_spinlock_t *lock) {
  __atomic_store_n(lock, 0, __ATOMIC_RELEASE);
  return 0;
}

XTC_PLAIN_NAME(pthread_spin_destroy)
XTC_PLAIN_NAME(pthread_spin_init)
XTC_PLAIN_NAME(pthread_spin_lock)
XTC_PLAIN_NAME(pthread_spin_trylock)
XTC_PLAIN_NAME(pthread_spin_unlock)
