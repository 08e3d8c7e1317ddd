/* Signal handling. As in System V, a handler that signal() installs runs once. */
#ifndef __IRIX_SIGNAL_H
#define __IRIX_SIGNAL_H

#include <sys/signal.h>
#include <sys/ucontext.h>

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

void (*bsd_signal(int, void (*)(int)))(int);
void psiginfo(const siginfo_t *, const char *);
int sigpause(int);
int sigqueue(pid_t, int, union sigval);
void (*sigset(int, void (*)(int)))(int);
int sigtimedwait(const sigset_t *, siginfo_t *, const struct timespec *);
int sigwaitinfo(const sigset_t *, siginfo_t *);

#if _SGIAPI
#define SIG2STR_MAX 32
extern char *_sys_siglist[];
int sig2str(int, char *);
int str2sig(const char *, int *);
#endif
__IRIX_END_C

#endif
