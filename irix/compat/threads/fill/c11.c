#include "compat.h"

#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <threads.h>

static int result_of(int error) {
  switch (error) {
  case 0:
    return thrd_success;
  case EBUSY:
    return thrd_busy;
  case ENOMEM:
    return thrd_nomem;
  case ETIMEDOUT:
    return thrd_timedout;
  default:
    return thrd_error;
  }
}

XTC_API void call_once(once_flag *flag, void (*function)(void)) { pthread_once(flag, function); }

XTC_API int cnd_broadcast(cnd_t *condition) { return result_of(pthread_cond_broadcast(condition)); }
XTC_API void cnd_destroy(cnd_t *condition) { pthread_cond_destroy(condition); }
XTC_API int cnd_init(cnd_t *condition) { return result_of(pthread_cond_init(condition, NULL)); }
XTC_API int cnd_signal(cnd_t *condition) { return result_of(pthread_cond_signal(condition)); }

XTC_API int cnd_timedwait(cnd_t *condition, mtx_t *mutex, const struct timespec *deadline) {
  return result_of(pthread_cond_timedwait(condition, mutex, deadline));
}

XTC_API int cnd_wait(cnd_t *condition, mtx_t *mutex) {
  return result_of(pthread_cond_wait(condition, mutex));
}

XTC_API int mtx_init(mtx_t *mutex, int kind) {
  pthread_mutexattr_t attributes;
  pthread_mutexattr_init(&attributes);
  if (kind & mtx_recursive)
    pthread_mutexattr_settype(&attributes, PTHREAD_MUTEX_RECURSIVE);
  int error = pthread_mutex_init(mutex, &attributes);
  pthread_mutexattr_destroy(&attributes);
  return result_of(error);
}

XTC_API void mtx_destroy(mtx_t *mutex) { pthread_mutex_destroy(mutex); }
XTC_API int mtx_lock(mtx_t *mutex) { return result_of(pthread_mutex_lock(mutex)); }
XTC_API int mtx_trylock(mtx_t *mutex) { return result_of(pthread_mutex_trylock(mutex)); }
XTC_API int mtx_unlock(mtx_t *mutex) { return result_of(pthread_mutex_unlock(mutex)); }

XTC_API int mtx_timedlock(mtx_t *mutex, const struct timespec *deadline) {
  return result_of(pthread_mutex_timedlock(mutex, deadline));
}

struct start {
  thrd_start_t function;
  void *argument;
};

static void *run(void *allocated) {
  struct start start = *(struct start *)allocated;
  free(allocated);
  return (void *)(intptr_t)start.function(start.argument);
}

XTC_API int thrd_create(thrd_t *thread, thrd_start_t function, void *argument) {
  struct start *start = malloc(sizeof *start);
  if (!start)
    return thrd_nomem;
  *start = (struct start){function, argument};
  int error = pthread_create(thread, NULL, run, start);
  if (error)
    free(start);
  return result_of(error);
}

XTC_API thrd_t thrd_current(void) { return pthread_self(); }
XTC_API int thrd_detach(thrd_t thread) { return result_of(pthread_detach(thread)); }
XTC_API int thrd_equal(thrd_t a, thrd_t b) { return pthread_equal(a, b); }
XTC_API void thrd_yield(void) { sched_yield(); }

XTC_API void thrd_exit(int result) {
  pthread_exit((void *)(intptr_t)result);
  __builtin_unreachable();
}

XTC_API int thrd_join(thrd_t thread, int *result) {
  void *value;
  int error = pthread_join(thread, &value);
  if (!error && result)
    *result = (intptr_t)value;
  return result_of(error);
}

XTC_API int thrd_sleep(const struct timespec *span, struct timespec *left) {
  return !nanosleep(span, left) ? 0 : __xtc_errno() == EINTR ? -1 : -2;
}

XTC_API int tss_create(tss_t *key, tss_dtor_t destroy) {
  return result_of(pthread_key_create(key, destroy));
}

XTC_API void tss_delete(tss_t key) { pthread_key_delete(key); }
XTC_API void *tss_get(tss_t key) { return pthread_getspecific(key); }
XTC_API int tss_set(tss_t key, void *value) { return result_of(pthread_setspecific(key, value)); }
