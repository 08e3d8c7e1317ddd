#ifndef __XTC_SIGNAL_H
#define __XTC_SIGNAL_H

#include <xtc/prelude.h>

#pragma push_macro("sigaltstack")
#define sigaltstack __irix_sigaltstack
#include_next <signal.h>
#pragma pop_macro("sigaltstack")

/* IRIX declares the first two in <pthread.h> at most. */
#if __XTC_EXTENSIONS
__XTC_BEGIN_C
int pthread_kill(pthread_t, int);
int pthread_sigmask(int, const sigset_t *, sigset_t *);

/* IRIX's takes ss_sp for the top of the stack. */
#ifdef SS_DISABLE
int sigaltstack(const stack_t *__restrict, stack_t *__restrict) __XTC_WRAPPED(sigaltstack);
#endif
__XTC_END_C
#endif

#endif
