#ifndef __XTC_ERRNO_H
#define __XTC_ERRNO_H

#include_next <errno.h>

/* IRIX's own numbers stop at 1700. No system call returns these. */
#ifndef EOWNERDEAD
#define EOWNERDEAD 1701
#endif
#ifndef ENOTRECOVERABLE
#define ENOTRECOVERABLE 1702
#endif
#ifndef ELAST
#define ELAST 1702
#endif

#endif
