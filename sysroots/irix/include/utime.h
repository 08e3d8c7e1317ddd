/* Setting the times of a file. */
#ifndef __IRIX_UTIME_H
#define __IRIX_UTIME_H

#include <sys/types.h>

/* sourced (qemu-irix) */
struct utimbuf {
  time_t actime;
  time_t modtime;
};

__IRIX_BEGIN_C

int utime(const char *, const struct utimbuf *);

__IRIX_END_C

#endif
