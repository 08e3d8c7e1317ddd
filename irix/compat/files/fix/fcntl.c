// Adds F_DUPFD_CLOEXEC.
#include "compat.h"

#include <fcntl.h>
#include <stdarg.h>

XTC_LIBC(fcntl);

XTC_API int fcntl(int file, int command, ...) {
  va_list list;
  va_start(list, command);
  // An int and a pointer each fill one register.
  long argument = va_arg(list, long);
  va_end(list);
  if (command != F_DUPFD_CLOEXEC)
    return libc_fcntl(file, command, argument);
  int copy = libc_fcntl(file, F_DUPFD, argument);
  if (copy >= 0)
    libc_fcntl(copy, F_SETFD, FD_CLOEXEC);
  return copy;
}
