/* The time in milliseconds. */
#ifndef __IRIX_SYS_TIMEB_H
#define __IRIX_SYS_TIMEB_H

#include <sys/types.h>

/* guessed: the layout of the Seventh Edition */
struct timeb {
  time_t time;
  unsigned short millitm;
  short timezone;
  short dstflag;
};

#if __IRIX_LIBC_6_5
__IRIX_BEGIN_C
int ftime(struct timeb *);
__IRIX_END_C
#endif

#endif
