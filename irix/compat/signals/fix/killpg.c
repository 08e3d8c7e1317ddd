// SGI's killpg refuses signal 0, which asks whether a group exists, and the real-time signals.
#include "compat.h"

#include <errno.h>
#include <signal.h>

// To kill, -1 would mean every process.
XTC_API int killpg(pid_t group, int signal) {
  return group < 0 || group == 1 ? xtc_fail(EINVAL) : kill(-group, signal);
}
