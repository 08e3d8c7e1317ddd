/* struct timeval. */
#ifndef __IRIX_INTERNAL_TIMEVAL_H
#define __IRIX_INTERNAL_TIMEVAL_H

#include <internal/time-types.h>

/* measured; sourced (qemu-irix) for n32 and n64 */
struct timeval {
#if _MIPS_SZLONG == 64
  int : 32;
#endif
  time_t tv_sec;
  suseconds_t tv_usec;
};

#endif
