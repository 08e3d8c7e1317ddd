/* Barriers and spin locks. Only late releases have their own, so ours always take their place. */
#ifndef __XTC_XTC_BARRIERS_H
#define __XTC_XTC_BARRIERS_H

#undef PTHREAD_BARRIER_SERIAL_THREAD
#define PTHREAD_BARRIER_SERIAL_THREAD (-1)

typedef struct {
  pthread_mutex_t __mutex;
  pthread_cond_t __changed;
  unsigned int __wanted, __arrived, __leaving, __round;
} pthread_barrier_t;
typedef struct {
  int __sharing;
} pthread_barrierattr_t;
typedef int pthread_spinlock_t;

__XTC_BEGIN_C
int pthread_barrier_destroy(pthread_barrier_t *) __XTC_WRAPPED(pthread_barrier_destroy);
int pthread_barrier_init(pthread_barrier_t *, const pthread_barrierattr_t *, unsigned int)
    __XTC_WRAPPED(pthread_barrier_init);
int pthread_barrier_wait(pthread_barrier_t *) __XTC_WRAPPED(pthread_barrier_wait);
int pthread_barrierattr_destroy(pthread_barrierattr_t *) __XTC_WRAPPED(pthread_barrierattr_destroy);
int pthread_barrierattr_getpshared(const pthread_barrierattr_t *, int *)
    __XTC_WRAPPED(pthread_barrierattr_getpshared);
int pthread_barrierattr_init(pthread_barrierattr_t *) __XTC_WRAPPED(pthread_barrierattr_init);
int pthread_barrierattr_setpshared(pthread_barrierattr_t *, int)
    __XTC_WRAPPED(pthread_barrierattr_setpshared);

int pthread_spin_destroy(pthread_spinlock_t *) __XTC_WRAPPED(pthread_spin_destroy);
int pthread_spin_init(pthread_spinlock_t *, int) __XTC_WRAPPED(pthread_spin_init);
int pthread_spin_lock(pthread_spinlock_t *) __XTC_WRAPPED(pthread_spin_lock);
int pthread_spin_trylock(pthread_spinlock_t *) __XTC_WRAPPED(pthread_spin_trylock);
int pthread_spin_unlock(pthread_spinlock_t *) __XTC_WRAPPED(pthread_spin_unlock);
__XTC_END_C

#endif
