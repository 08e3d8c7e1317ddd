#ifndef __XTC_PTHREAD_H
#define __XTC_PTHREAD_H

#include <xtc/prelude.h>

#pragma push_macro("pthread_barrier_t")
#pragma push_macro("pthread_barrierattr_t")
#pragma push_macro("pthread_spinlock_t")
#pragma push_macro("pthread_barrier_destroy")
#pragma push_macro("pthread_barrier_init")
#pragma push_macro("pthread_barrier_wait")
#pragma push_macro("pthread_barrierattr_destroy")
#pragma push_macro("pthread_barrierattr_getpshared")
#pragma push_macro("pthread_barrierattr_init")
#pragma push_macro("pthread_barrierattr_setpshared")
#pragma push_macro("pthread_spin_destroy")
#pragma push_macro("pthread_spin_init")
#pragma push_macro("pthread_spin_lock")
#pragma push_macro("pthread_spin_trylock")
#pragma push_macro("pthread_spin_unlock")
#define pthread_barrier_t __irix_pthread_barrier_t
#define pthread_barrierattr_t __irix_pthread_barrierattr_t
#define pthread_spinlock_t __irix_pthread_spinlock_t
#define pthread_barrier_destroy __irix_pthread_barrier_destroy
#define pthread_barrier_init __irix_pthread_barrier_init
#define pthread_barrier_wait __irix_pthread_barrier_wait
#define pthread_barrierattr_destroy __irix_pthread_barrierattr_destroy
#define pthread_barrierattr_getpshared __irix_pthread_barrierattr_getpshared
#define pthread_barrierattr_init __irix_pthread_barrierattr_init
#define pthread_barrierattr_setpshared __irix_pthread_barrierattr_setpshared
#define pthread_spin_destroy __irix_pthread_spin_destroy
#define pthread_spin_init __irix_pthread_spin_init
#define pthread_spin_lock __irix_pthread_spin_lock
#define pthread_spin_trylock __irix_pthread_spin_trylock
#define pthread_spin_unlock __irix_pthread_spin_unlock
#include_next <pthread.h>
#pragma pop_macro("pthread_barrier_t")
#pragma pop_macro("pthread_barrierattr_t")
#pragma pop_macro("pthread_spinlock_t")
#pragma pop_macro("pthread_barrier_destroy")
#pragma pop_macro("pthread_barrier_init")
#pragma pop_macro("pthread_barrier_wait")
#pragma pop_macro("pthread_barrierattr_destroy")
#pragma pop_macro("pthread_barrierattr_getpshared")
#pragma pop_macro("pthread_barrierattr_init")
#pragma pop_macro("pthread_barrierattr_setpshared")
#pragma pop_macro("pthread_spin_destroy")
#pragma pop_macro("pthread_spin_init")
#pragma pop_macro("pthread_spin_lock")
#pragma pop_macro("pthread_spin_trylock")
#pragma pop_macro("pthread_spin_unlock")

#include <time.h>
#include <xtc/barriers.h>

#ifndef pthread_cleanup_push
#include <xtc/cleanup.h>
#endif

__XTC_BEGIN_C
int pthread_atfork(void (*)(void), void (*)(void), void (*)(void));

int pthread_attr_getstack(const pthread_attr_t *, void **, size_t *);
int pthread_attr_setstack(pthread_attr_t *, void *, size_t);
int pthread_setschedprio(pthread_t, int);

int pthread_mutex_timedlock(pthread_mutex_t *, const struct timespec *);
int pthread_rwlock_timedrdlock(pthread_rwlock_t *, const struct timespec *);
int pthread_rwlock_timedwrlock(pthread_rwlock_t *, const struct timespec *);

/* The wrappers remember which conditions have the monotonic clock. */
int pthread_condattr_getclock(const pthread_condattr_t *, clockid_t *);
int pthread_condattr_setclock(pthread_condattr_t *, clockid_t);
int pthread_condattr_destroy(pthread_condattr_t *) __XTC_WRAPPED(pthread_condattr_destroy);
int pthread_condattr_init(pthread_condattr_t *) __XTC_WRAPPED(pthread_condattr_init);
int pthread_cond_destroy(pthread_cond_t *) __XTC_WRAPPED(pthread_cond_destroy);
int pthread_cond_init(pthread_cond_t *, const pthread_condattr_t *)
    __XTC_WRAPPED(pthread_cond_init);
int pthread_cond_timedwait(pthread_cond_t *, pthread_mutex_t *, const struct timespec *)
    __XTC_WRAPPED(pthread_cond_timedwait);
__XTC_END_C

#endif
