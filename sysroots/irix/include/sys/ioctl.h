/* Requests to devices. */
#ifndef __IRIX_SYS_IOCTL_H
#define __IRIX_SYS_IOCTL_H

#include <termios.h>

/* measured */
#define TIOCGPGRP 0x40047477
#define TIOCSPGRP 0x80047476

/* sourced (GNAT) */
#define FIONBIO 0x8004667e
#define FIONREAD 0x4004667f

__IRIX_BEGIN_C

int ioctl(int, int, ...);

__IRIX_END_C

#endif
