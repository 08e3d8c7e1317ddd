/* The tag depends on the mode, and on which header came first. */
#ifndef _MOCK_SYS_TIMESPEC_H
#define _MOCK_SYS_TIMESPEC_H

#include <sys/types.h>

#if _SGIAPI || defined(_MOCK_TIME_H)
#define __timespec timespec
#endif
typedef struct __timespec {
  time_t tv_sec;
  long tv_nsec;
} timespec_t;

#endif
