/* The file locks of BSD. */
#ifndef __IRIX_SYS_FILE_H
#define __IRIX_SYS_FILE_H

#include <fcntl.h>

/* measured */
#define LOCK_SH 1
#define LOCK_EX 2
#define LOCK_NB 4
#define LOCK_UN 8

#define L_SET SEEK_SET
#define L_INCR SEEK_CUR
#define L_XTND SEEK_END

__IRIX_BEGIN_C

int flock(int, int);

__IRIX_END_C

#endif
