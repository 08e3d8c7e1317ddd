/* BSD's pseudo-terminals. IRIX has no such header. */
#ifndef __XTC_PTY_H
#define __XTC_PTY_H

#include <sys/ioctl.h>
#include <termios.h>

__XTC_BEGIN_C
pid_t forkpty(int *, char *, const struct termios *, const struct winsize *);
int login_tty(int);
int openpty(int *, int *, char *, const struct termios *, const struct winsize *);
__XTC_END_C

#endif
