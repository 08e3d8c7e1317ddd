#include "compat.h"

#include <errno.h>
#include <pthread.h>

XTC_API int pthread_barrierattr_init(pthread_barrierattr_t *attributes) {
  attributes->__sharing = PTHREAD_PROCESS_PRIVATE;
  return 0;
}

XTC_API int pthread_barrierattr_destroy(pthread_barrierattr_t *attributes) {
  (void)attributes;
  return 0;
}

XTC_API int pthread_barrierattr_getpshared(const pthread_barrierattr_t *attributes, int *sharing) {
  *sharing = attributes->__sharing;
  return 0;
}

XTC_API int pthread_barrierattr_setpshared(pthread_barrierattr_t *attributes, int sharing) {
  if (sharing != PTHREAD_PROCESS_PRIVATE && sharing != PTHREAD_PROCESS_SHARED)
    return EINVAL;
  attributes->__sharing = sharing;
  return 0;
}

XTC_API int pthread_barrier_init(pthread_barrier_t *barrier,
                                 const pthread_barrierattr_t *attributes, unsigned count) {
  if (!count)
    return EINVAL;
  *barrier = (pthread_barrier_t){.__wanted = count};
  int sharing = attributes ? attributes->__sharing : PTHREAD_PROCESS_PRIVATE;
  pthread_mutexattr_t of_mutex;
  pthread_condattr_t of_condition;
  pthread_mutexattr_init(&of_mutex);
  pthread_condattr_init(&of_condition);
  int error = pthread_mutexattr_setpshared(&of_mutex, sharing) ?: pthread_condattr_setpshared(&of_condition, sharing)
      ?: pthread_mutex_init(&barrier->__mutex, &of_mutex) ?: pthread_cond_init(&barrier->__changed, &of_condition);
  pthread_mutexattr_destroy(&of_mutex);
  pthread_condattr_destroy(&of_condition);
  return error;
}

XTC_API int pthread_barrier_wait(pthread_barrier_t *barrier) {
  int result = 0;
  pthread_mutex_lock(&barrier->__mutex);
  if (++barrier->__arrived == barrier->__wanted) {
    barrier->__leaving += barrier->__arrived;
    barrier->__arrived = 0;
    barrier->__round++;
    result = PTHREAD_BARRIER_SERIAL_THREAD;
  } else {
    for (unsigned round = barrier->__round; round == barrier->__round;)
      pthread_cond_wait(&barrier->__changed, &barrier->__mutex);
  }
  if (!--barrier->__leaving || result)
    pthread_cond_broadcast(&barrier->__changed);
  pthread_mutex_unlock(&barrier->__mutex);
  return result;
}

// The first thread to pass may destroy the barrier while the others are still on their way out.
XTC_API int pthread_barrier_destroy(pthread_barrier_t *barrier) {
  pthread_mutex_lock(&barrier->__mutex);
  while (barrier->__leaving)
    pthread_cond_wait(&barrier->__changed, &barrier->__mutex);
  int error = barrier->__arrived ? EBUSY : 0;
  pthread_mutex_unlock(&barrier->__mutex);
  return error ?: pthread_cond_destroy(&barrier->__changed) ?: pthread_mutex_destroy(&barrier->__mutex);
}

XTC_PLAIN_NAME(pthread_barrier_destroy)
XTC_PLAIN_NAME(pthread_barrier_init)
XTC_PLAIN_NAME(pthread_barrier_wait)
XTC_PLAIN_NAME(pthread_barrierattr_destroy)
XTC_PLAIN_NAME(pthread_barrierattr_getpshared)
XTC_PLAIN_NAME(pthread_barrierattr_init)
XTC_PLAIN_NAME(pthread_barrierattr_setpshared)
