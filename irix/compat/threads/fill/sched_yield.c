#include "compat.h"

#include <sched.h>
#include <time.h>

// For a libc that predates pthreads. The shortest sleep lets every other process run.
XTC_API int sched_yield(void) {
  nanosleep(&(struct timespec){.tv_nsec = 1}, NULL);
  return 0;
}
