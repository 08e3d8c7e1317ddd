#ifndef __XTC_PTHREAD_H
#define __XTC_PTHREAD_H

#include <xtc/prelude.h>

#include_next <pthread.h>

#include <time.h>

/* IRIX's are a bare { 0 }, which C takes as an idiom and C++ as missing braces. */
#ifdef __cplusplus
#undef PTHREAD_MUTEX_INITIALIZER
#undef PTHREAD_COND_INITIALIZER
#undef PTHREAD_RWLOCK_INITIALIZER
/* clang-format off */
#define PTHREAD_MUTEX_INITIALIZER {}
#define PTHREAD_COND_INITIALIZER {}
#define PTHREAD_RWLOCK_INITIALIZER {}
/* clang-format on */
#endif

__XTC_BEGIN_C
int pthread_atfork(void (*)(void), void (*)(void), void (*)(void));
__XTC_END_C

#endif
