/* Signal numbers and structures. */
#ifndef __IRIX_SYS_SIGNAL_H
#define __IRIX_SYS_SIGNAL_H

#include <internal/sigset.h>
#include <sys/types.h>

/* sourced (GNAT, qemu-irix, mogrix). libpthread owns signals 47 and 48. */
#define SIGHUP 1
#define SIGINT 2
#define SIGQUIT 3
#define SIGILL 4
#define SIGTRAP 5
#define SIGABRT 6
#define SIGEMT 7
#define SIGFPE 8
#define SIGKILL 9
#define SIGBUS 10
#define SIGSEGV 11
#define SIGSYS 12
#define SIGPIPE 13
#define SIGALRM 14
#define SIGTERM 15
#define SIGUSR1 16
#define SIGUSR2 17
#define SIGCHLD 18
#define SIGPWR 19
#define SIGWINCH 20
#define SIGURG 21
#define SIGPOLL 22
#define SIGSTOP 23
#define SIGTSTP 24
#define SIGCONT 25
#define SIGTTIN 26
#define SIGTTOU 27
#define SIGVTALRM 28
#define SIGPROF 29
#define SIGXCPU 30
#define SIGXFSZ 31
#define SIGIOT SIGABRT
#define SIGCLD SIGCHLD
#define SIGIO SIGPOLL
#define SIGRTMIN 49
#define SIGRTMAX 64
#define NSIG 65

#define SIG_DFL ((void (*)(int))0)
#define SIG_IGN ((void (*)(int))1)
#define SIG_ERR ((void (*)(int))(-1))

#define SIG_BLOCK 1
#define SIG_UNBLOCK 2
#define SIG_SETMASK 3

#define SA_ONSTACK 0x1
#define SA_RESETHAND 0x2
#define SA_RESTART 0x4
#define SA_SIGINFO 0x8
#define SA_NODEFER 0x10
#define SA_NOCLDWAIT 0x10000
#define SA_NOCLDSTOP 0x20000

#define SI_USER 0
#define SS_ONSTACK 1
#define SS_DISABLE 2
#define MINSIGSTKSZ 2048
#define SIGSTKSZ 8192

typedef int sig_atomic_t;

/* sourced (qemu-irix, mogrix): 128 bytes */
typedef struct {
  int si_signo;
  int si_code;
  int si_errno;
  __extension__ union {
    __extension__ struct {
      pid_t si_pid;
      uid_t si_uid;
      int si_status;
    };
    void *si_addr;
    int __reserved[_MIPS_SZPTR == 64 ? 28 : 29];
  };
} siginfo_t;

/* measured; sourced (GNAT, mogrix) for n32 and n64 */
struct sigaction {
  int sa_flags;
  __extension__ union {
    void (*sa_handler)(int);
    void (*sa_sigaction)(int, siginfo_t *, void *);
  };
  sigset_t sa_mask;
  int __reserved[2];
};

/* sourced (qemu-irix, gnulib). IRIX takes ss_sp for the top of the stack, not its base. */
typedef struct {
  void *ss_sp;
  unsigned int ss_size;
  int ss_flags;
} stack_t;

#endif
