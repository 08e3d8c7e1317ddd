#include "compat.h"
#include "deadline.h"

#include <errno.h>
#include <semaphore.h>

XTC_API int sem_timedwait(sem_t *semaphore, const struct timespec *deadline) {
  for (long pause = 0; sem_trywait(semaphore);) {
    int error = __xtc_errno() == EAGAIN ? __xtc_pause_until(deadline, &pause) : __xtc_errno();
    if (error)
      return xtc_fail(error);
  }
  return 0;
}
