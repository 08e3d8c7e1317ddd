/* Signal handling. As in System V, a handler that signal() installs runs once. */
#ifndef __IRIX_SIGNAL_H
#define __IRIX_SIGNAL_H

#include <sys/signal.h>

__IRIX_BEGIN_C

int kill(pid_t, int);
int killpg(pid_t, int);
void psignal(int, const char *);
int raise(int);
int sigaction(int, const struct sigaction *, struct sigaction *);
int sigaddset(sigset_t *, int);
int sigaltstack(const stack_t *, stack_t *);
int sigdelset(sigset_t *, int);
int sigemptyset(sigset_t *);
int sigfillset(sigset_t *);
int siginterrupt(int, int);
int sigismember(const sigset_t *, int);
void (*signal(int, void (*)(int)))(int);
int sigpending(sigset_t *);
int sigprocmask(int, const sigset_t *, sigset_t *);
int sigsuspend(const sigset_t *);
int sigwait(const sigset_t *, int *);

int sighold(int);
int sigignore(int);
int sigrelse(int);

int pthread_kill(pthread_t, int);
int pthread_sigmask(int, const sigset_t *, sigset_t *);

__IRIX_END_C

#endif
