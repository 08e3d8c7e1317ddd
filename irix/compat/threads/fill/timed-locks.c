#include "compat.h"
#include "deadline.h"

#include <errno.h>
#include <pthread.h>

#define TIMED(name, Lock, attempt)                                                                 \
  XTC_API int name(Lock *lock, const struct timespec *deadline) {                                  \
    for (long pause = 0;;) {                                                                       \
      int error = attempt(lock);                                                                   \
      if (error != EBUSY || ((error = __xtc_pause_until(deadline, &pause)) && error != EINTR))     \
        return error;                                                                              \
    }                                                                                              \
  }

TIMED(pthread_mutex_timedlock, pthread_mutex_t, pthread_mutex_trylock)
TIMED(pthread_rwlock_timedrdlock, pthread_rwlock_t, pthread_rwlock_tryrdlock)
TIMED(pthread_rwlock_timedwrlock, pthread_rwlock_t, pthread_rwlock_trywrlock)
