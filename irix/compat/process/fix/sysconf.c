#include "compat.h"

#include <limits.h>
#include <unistd.h>

XTC_LIBC(sysconf);

XTC_API long sysconf(int name) {
  switch (name) {
  case _SC_ADVISORY_INFO ... _SC_TIMEOUTS:
    return 200809;
  case _SC_HOST_NAME_MAX:
    return HOST_NAME_MAX;
  case _SC_SYMLOOP_MAX:
    return _POSIX_SYMLOOP_MAX;
  case _SC_THREAD_CPUTIME:
    return -1;
  case _SC_THREAD_STACK_MIN: // IRIX answers 0, and then refuses so small a stack.
    return 16384;
  default:
    return libc_sysconf(name);
  }
}
