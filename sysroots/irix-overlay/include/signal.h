#ifndef __XTC_SIGNAL_H
#define __XTC_SIGNAL_H

#include <xtc/prelude.h>

#include_next <signal.h>

/* IRIX declares this in <pthread.h> at most. */
#if __XTC_EXTENSIONS
__XTC_BEGIN_C
int pthread_sigmask(int, const sigset_t *, sigset_t *);
__XTC_END_C
#endif

#endif
