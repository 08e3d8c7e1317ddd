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

/* measured */
#define SIG_HOLD ((void (*)(int))2)

/* sourced (qemu-irix, mogrix) */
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

/* sourced (Linux, whose MIPS port copied them) */
#define SI_USER 0
#define SI_QUEUE (-1)
#define SI_ASYNCIO (-2)
#define SI_TIMER (-3)
#define SI_MESGQ (-4)

/* sourced (qemu-irix, Rust's libc) */
#define CLD_EXITED 1
#define CLD_KILLED 2
#define CLD_DUMPED 3
#define CLD_TRAPPED 4
#define CLD_STOPPED 5
#define CLD_CONTINUED 6
#define ILL_ILLOPC 1
#define ILL_ILLOPN 2
#define ILL_ILLADR 3
#define ILL_ILLTRP 4
#define ILL_PRVOPC 5
#define ILL_PRVREG 6
#define ILL_COPROC 7
#define ILL_BADSTK 8
#define FPE_INTDIV 1
#define FPE_INTOVF 2
#define FPE_FLTDIV 3
#define FPE_FLTOVF 4
#define FPE_FLTUND 5
#define FPE_FLTRES 6
#define FPE_FLTINV 7
#define FPE_FLTSUB 8
#define SEGV_MAPERR 1
#define SEGV_ACCERR 2
#define BUS_ADRALN 1
#define BUS_ADRERR 2
#define BUS_OBJERR 3
#define TRAP_BRKPT 1
#define TRAP_TRACE 2
#define POLL_IN 1
#define POLL_OUT 2
#define POLL_MSG 3
#define POLL_ERR 4
#define POLL_PRI 5
#define POLL_HUP 6

#define SIGEV_NONE 128
#define SIGEV_SIGNAL 129
#define SIGEV_THREAD 131

#define SS_ONSTACK 1
#define SS_DISABLE 2
#define MINSIGSTKSZ 2048
#define SIGSTKSZ 8192

typedef int sig_atomic_t;

union sigval {
  int sival_int;
  void *sival_ptr;
};

/* sourced (qemu-irix, Rust's libc) */
struct sigevent {
  int sigev_notify;
  __extension__ union {
    int sigev_signo;
    void *__reserved1;
  };
  union sigval sigev_value;
  void (*sigev_notify_function)(union sigval);
  pthread_attr_t *sigev_notify_attributes;
  unsigned long __reserved2[17];
};

/* sourced (NetBSD): what a handler without SA_SIGINFO gets as its third argument */
typedef struct sigcontext {
  unsigned int sc_regmask;
  unsigned int sc_status;
  __uint64_t sc_pc;
  __uint64_t sc_regs[32];
  __uint64_t sc_fpregs[32];
  unsigned int sc_ownedfp;
  unsigned int sc_fpc_csr;
  unsigned int sc_fpc_eir;
  unsigned int sc_ssflags;
  __uint64_t sc_mdhi;
  __uint64_t sc_mdlo;
  __uint64_t sc_cause;
  __uint64_t sc_badvaddr;
  __uint64_t sc_triggersave;
  sigset_t sc_sigset;
  __uint64_t __reserved[32];
} sigcontext_t;

/* sourced (qemu-irix, mogrix, NetBSD): 128 bytes. A signal that has a value has no sender. */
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
    __extension__ struct {
      int si_fd;
      long si_band;
    };
    void *si_addr;
    union sigval si_value;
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

/* sourced (qemu-irix, gnulib). IRIX takes ss_sp for the top of the stack, and qemu-irix for its
 * base. */
typedef struct {
  void *ss_sp;
  unsigned int ss_size;
  int ss_flags;
} stack_t;

#endif
