#include "compat.h"

#include <errno.h>
#include <stdlib.h>

// IRIX keeps the load in the kernel's memory, where only privileged programs can read it.
XTC_API int getloadavg(double *loads, int count) {
  (void)loads, (void)count;
  return xtc_fail(ENOSYS);
}
