/* Clock types, for the several headers that need them. */
#ifndef __IRIX_INTERNAL_TIME_TYPES_H
#define __IRIX_INTERNAL_TIME_TYPES_H

/* measured; sourced (qemu-irix) for n32 and n64. Time is 32 bits wide in every ABI. */
typedef int time_t;
typedef int clock_t;
typedef int clockid_t;
typedef int timer_t;
typedef long suseconds_t;

struct timespec {
  time_t tv_sec;
  long tv_nsec;
};

#endif
