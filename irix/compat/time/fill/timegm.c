#include "compat.h"

#include <errno.h>
#include <time.h>

static long long floor_divide(long long value, int by) { return value / by - (value % by < 0); }

XTC_API time_t timegm(struct tm *tm) {
  // Years that begin in March end with their leap day, and their months follow a line.
  long long months = (tm->tm_year + 1900LL) * 12 + tm->tm_mon - 2;
  long long year = floor_divide(months, 12), month = months - 12 * year;
  long long days = 365 * year + floor_divide(year, 4) - floor_divide(year, 100) +
                   floor_divide(year, 400) + (153 * month + 2) / 5 + tm->tm_mday - 1;
  days -= 719468; // from 1 March of year 0 to 1970
  long long seconds = ((days * 24 + tm->tm_hour) * 60 + tm->tm_min) * 60 + tm->tm_sec;
  time_t time = (time_t)seconds;
  return time == seconds && gmtime_r(&time, tm) ? time : xtc_fail(EOVERFLOW);
}
