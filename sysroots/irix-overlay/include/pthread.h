#ifndef __XTC_PTHREAD_H
#define __XTC_PTHREAD_H

#include <xtc/prelude.h>

#include_next <pthread.h>

#include <time.h>

__XTC_BEGIN_C
int pthread_atfork(void (*)(void), void (*)(void), void (*)(void));
__XTC_END_C

#endif
