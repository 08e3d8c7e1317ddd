#include "compat.h"

#include <time.h>

XTC_API int timespec_get(struct timespec *time, int base) {
  return base == TIME_UTC && !clock_gettime(CLOCK_REALTIME, time) ? base : 0;
}

XTC_API int timespec_getres(struct timespec *step, int base) {
  return base == TIME_UTC && !clock_getres(CLOCK_REALTIME, step) ? base : 0;
}
