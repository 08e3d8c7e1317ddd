#ifndef __XTC_SEMAPHORE_H
#define __XTC_SEMAPHORE_H

#include <xtc/prelude.h>

#pragma push_macro("sem_open")
#pragma push_macro("sem_unlink")
#define sem_open __irix_sem_open
#define sem_unlink __irix_sem_unlink
#include_next <semaphore.h>
#pragma pop_macro("sem_open")
#pragma pop_macro("sem_unlink")
#include <time.h>

__XTC_BEGIN_C
sem_t *sem_open(const char *, int, ...) __XTC_WRAPPED(sem_open);
int sem_unlink(const char *) __XTC_WRAPPED(sem_unlink);
int sem_timedwait(sem_t *__restrict, const struct timespec *__restrict);
__XTC_END_C

#endif
