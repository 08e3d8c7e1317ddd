#include "compat.h"

#include <errno.h>
#include <pthread.h>
#include <stddef.h>
#include <stdint.h>

XTC_API int pthread_attr_getstack(const pthread_attr_t *attributes, void **base, size_t *size) {
  return pthread_attr_getstackaddr(attributes, base) ?: pthread_attr_getstacksize(attributes, size);
}

XTC_API int pthread_attr_setstack(pthread_attr_t *attributes, void *base, size_t size) {
  if (((uintptr_t)base | size) % _Alignof(max_align_t))
    return EINVAL;
  return pthread_attr_setstacksize(attributes, size) ?: pthread_attr_setstackaddr(attributes, base);
}

XTC_API int pthread_setschedprio(pthread_t thread, int priority) {
  int policy;
  struct sched_param schedule;
  int error = pthread_getschedparam(thread, &policy, &schedule);
  schedule.sched_priority = priority;
  return error ?: pthread_setschedparam(thread, policy, &schedule);
}
