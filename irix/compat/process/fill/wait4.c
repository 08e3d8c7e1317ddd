// Of a child's use of resources, only its times are known: they are what reaping it adds.
#include "compat.h"

#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>

static struct timeval since(struct timeval start, struct timeval end) {
  int borrow = end.tv_usec < start.tv_usec;
  return (struct timeval){.tv_sec = end.tv_sec - start.tv_sec - borrow,
                          .tv_usec = end.tv_usec - start.tv_usec + borrow * 1000000};
}

XTC_API pid_t wait4(pid_t wanted, int *status, int options, struct rusage *usage) {
  struct rusage before, after;
  getrusage(RUSAGE_CHILDREN, &before);
  pid_t child = waitpid(wanted, status, options);
  if (child > 0 && usage && getrusage(RUSAGE_CHILDREN, &after) == 0)
    *usage = (struct rusage){.ru_utime = since(before.ru_utime, after.ru_utime),
                             .ru_stime = since(before.ru_stime, after.ru_stime)};
  return child;
}
