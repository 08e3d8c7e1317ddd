/* Limits and use of resources. */
#ifndef __IRIX_SYS_RESOURCE_H
#define __IRIX_SYS_RESOURCE_H

#include <internal/timeval.h>
#include <sys/types.h>

/* sourced (qemu-irix, mogrix) */
#define RLIMIT_CPU 0
#define RLIMIT_FSIZE 1
#define RLIMIT_DATA 2
#define RLIMIT_STACK 3
#define RLIMIT_CORE 4
#define RLIMIT_NOFILE 5
#define RLIMIT_AS 6
#define RLIMIT_RSS 7
#define RLIMIT_VMEM RLIMIT_AS
#define RLIM_NLIMITS 9
#if _MIPS_SIM == _ABIO32
#define RLIM_INFINITY 0x7fffffffUL
#else
#define RLIM_INFINITY 0x7fffffffffffffffULL
#endif

#define RLIM_SAVED_CUR RLIM_INFINITY
#define RLIM_SAVED_MAX RLIM_INFINITY

#define RUSAGE_SELF 0
#define RUSAGE_CHILDREN (-1)

#define PRIO_PROCESS 0
#define PRIO_PGRP 1
#define PRIO_USER 2

/* measured; sourced (qemu-irix, mogrix) for n32 and n64 */
typedef __irix_count_t rlim_t;

struct rlimit {
  rlim_t rlim_cur;
  rlim_t rlim_max;
};

struct rusage {
  struct timeval ru_utime;
  struct timeval ru_stime;
  long ru_maxrss;
  long ru_ixrss;
  long ru_idrss;
  long ru_isrss;
  long ru_minflt;
  long ru_majflt;
  long ru_nswap;
  long ru_inblock;
  long ru_oublock;
  long ru_msgsnd;
  long ru_msgrcv;
  long ru_nsignals;
  long ru_nvcsw;
  long ru_nivcsw;
};

__IRIX_BEGIN_C

int getpriority(int, id_t);
int getrlimit(int, struct rlimit *);
int getrusage(int, struct rusage *);
int setpriority(int, id_t, int);
int setrlimit(int, const struct rlimit *);

__IRIX_END_C

#endif
