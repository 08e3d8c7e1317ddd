/* Waiting for children. */
#ifndef __IRIX_SYS_WAIT_H
#define __IRIX_SYS_WAIT_H

#include <signal.h>

/* sourced (qemu-irix, Rust's libc) */
#define WEXITED 0x1
#define WTRAPPED 0x2
#define WUNTRACED 0x4
#define WSTOPPED WUNTRACED
#define WCONTINUED 0x8
#define WNOHANG 0x40
#define WNOWAIT 0x80

typedef enum { P_PID = 0, P_PGID = 2, P_ALL = 7 } idtype_t;

/* measured */
#define WIFEXITED(status) (((status) & 0xff) == 0)
#define WEXITSTATUS(status) (((status) >> 8) & 0xff)
#define WIFSIGNALED(status) (((status) & 0xff) != 0 && ((status) & 0xff00) == 0)
#define WTERMSIG(status) ((status) & 0x7f)
#define WCOREDUMP(status) ((status) & 0x80)
#define WIFSTOPPED(status) (((status) & 0xff) == 0x7f && ((status) & 0xff00) != 0)
#define WSTOPSIG(status) (((status) >> 8) & 0xff)
#define WIFCONTINUED(status) (((status) & 0xffff) == 0xffff)

__IRIX_BEGIN_C

struct rusage;

pid_t wait(int *);
pid_t wait3(int *, int, struct rusage *);
int waitid(idtype_t, id_t, siginfo_t *, int);
pid_t waitpid(pid_t, int *, int);

__IRIX_END_C

#endif
