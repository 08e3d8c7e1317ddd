/* Processor time, in ticks of sysconf(_SC_CLK_TCK). */
#ifndef __IRIX_SYS_TIMES_H
#define __IRIX_SYS_TIMES_H

#include <sys/types.h>

/* measured; sourced (qemu-irix) for n32 and n64 */
struct tms {
  clock_t tms_utime;
  clock_t tms_stime;
  clock_t tms_cutime;
  clock_t tms_cstime;
};

__IRIX_BEGIN_C

clock_t times(struct tms *);

__IRIX_END_C

#endif
