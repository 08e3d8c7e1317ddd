// IRIX's conditions know only the real-time clock, and have no room for another. So the process
// keeps a set of the conditions, and of the attributes objects, that have the monotonic one.
#include "compat.h"
#include "deadline.h"
#include "process.h"

#include <errno.h>
#include <stdint.h>
#include <stdlib.h>

XTC_LIBC(pthread_condattr_destroy);
XTC_LIBC(pthread_condattr_init);
XTC_LIBC(pthread_cond_destroy);
XTC_LIBC(pthread_cond_init);
XTC_LIBC(pthread_cond_timedwait);

enum { BUCKETS = 251 };

struct monotonic {
  struct monotonic *next;
  const void *object;
};

static struct monotonic **find(const void *object) {
  struct monotonic **link = &PROCESS.monotonic_objects[(uintptr_t)object % BUCKETS];
  while (*link && (*link)->object != object)
    link = &(*link)->next;
  return link;
}

static bool is_monotonic(const void *object) {
  if (!PROCESS.monotonic_objects)
    return false;
  pthread_mutex_lock(&PROCESS.mutex);
  bool found = *find(object);
  pthread_mutex_unlock(&PROCESS.mutex);
  return found;
}

static int change_set(const void *object, bool wanted) {
  if (!PROCESS.monotonic_objects && !(PROCESS.monotonic_objects = calloc(BUCKETS, sizeof(void *))))
    return ENOMEM;
  struct monotonic **link = find(object), *entry = *link;
  if (entry && !wanted) {
    *link = entry->next;
    free(entry);
  } else if (!entry && wanted) {
    if (!(*link = calloc(1, sizeof **link)))
      return ENOMEM;
    (*link)->object = object;
  }
  return 0;
}

static int mark(const void *object, bool monotonic) {
  if (!monotonic && !PROCESS.monotonic_objects)
    return 0;
  pthread_mutex_lock(&PROCESS.mutex);
  int error = change_set(object, monotonic);
  pthread_mutex_unlock(&PROCESS.mutex);
  return error;
}

XTC_API int pthread_condattr_init(pthread_condattr_t *attributes) {
  return libc_pthread_condattr_init(attributes) ?: mark(attributes, false);
}

XTC_API int pthread_condattr_destroy(pthread_condattr_t *attributes) {
  return libc_pthread_condattr_destroy(attributes) ?: mark(attributes, false);
}

XTC_API int pthread_condattr_getclock(const pthread_condattr_t *attributes, clockid_t *clock) {
  *clock = is_monotonic(attributes) ? CLOCK_MONOTONIC : CLOCK_REALTIME;
  return 0;
}

XTC_API int pthread_condattr_setclock(pthread_condattr_t *attributes, clockid_t clock) {
  return clock == CLOCK_REALTIME || clock == CLOCK_MONOTONIC
             ? mark(attributes, clock == CLOCK_MONOTONIC)
             : EINVAL;
}

XTC_API int pthread_cond_init(pthread_cond_t *condition, const pthread_condattr_t *attributes) {
  return libc_pthread_cond_init(condition, attributes)
             ?: mark(condition, attributes && is_monotonic(attributes));
}

XTC_API int pthread_cond_destroy(pthread_cond_t *condition) {
  return libc_pthread_cond_destroy(condition) ?: mark(condition, false);
}

XTC_API int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *mutex,
                                   const struct timespec *deadline) {
  if (!is_time(deadline) || !is_monotonic(condition))
    return libc_pthread_cond_timedwait(condition, mutex, deadline);
  // The monotonic clock moves in ticks, and one more makes sure that it has reached the deadline.
  struct timespec tick;
  clock_getres(CLOCK_MONOTONIC, &tick);
  long long left = nanoseconds(deadline) - now_on(CLOCK_MONOTONIC);
  struct timespec real = time_of(left > 0 ? now_on(CLOCK_REALTIME) + left + tick.tv_nsec : 0);
  int error = libc_pthread_cond_timedwait(condition, mutex, &real);
  // If the date was set forward, this is a spurious wake-up.
  return error == ETIMEDOUT && now_on(CLOCK_MONOTONIC) < nanoseconds(deadline) ? 0 : error;
}
