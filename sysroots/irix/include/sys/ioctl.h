/* Requests to devices. */
#ifndef __IRIX_SYS_IOCTL_H
#define __IRIX_SYS_IOCTL_H

#include <net/soioctl.h>
#include <termios.h>

/* measured */
#define TIOCGPGRP 0x40047477
#define TIOCSPGRP 0x80047476

/* sourced (GNAT) */
#define FIONBIO 0x8004667e
#define FIONREAD 0x4004667f

/* sourced (Rust's libc) */
#define FIOASYNC 0x8004667d
#define TIOCNOTTY 0x5471
#define TIOCSTI 0x5472
#define TIOCEXCL 0x740d
#define TIOCNXCL 0x740e
#define TIOCMSET 0x741a
#define TIOCMBIS 0x741b
#define TIOCMBIC 0x741c
#define TIOCMGET 0x741d
#define TIOCOUTQ 0x7473
#define TIOCCBRK 0x747a
#define TIOCSBRK 0x747b

#define TIOCM_LE 0x1
#define TIOCM_DTR 0x2
#define TIOCM_RTS 0x4
#define TIOCM_CTS 0x20
#define TIOCM_CAR 0x40
#define TIOCM_CD TIOCM_CAR
#define TIOCM_RNG 0x80
#define TIOCM_RI TIOCM_RNG
#define TIOCM_DSR 0x100

__IRIX_BEGIN_C

int ioctl(int, int, ...);

__IRIX_END_C

#endif
