// A mutex that costs nothing, and needs no libpthread, in a program without threads.
#pragma once

#include <pthread.h>

#pragma weak pthread_mutex_lock
#pragma weak pthread_mutex_unlock

static inline void lock(pthread_mutex_t *mutex) {
  if (pthread_mutex_lock)
    pthread_mutex_lock(mutex);
}

static inline void unlock(pthread_mutex_t *mutex) {
  if (pthread_mutex_unlock)
    pthread_mutex_unlock(mutex);
}
