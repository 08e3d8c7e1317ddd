#include "compat.h"
#include "object-name.h"

#include <fcntl.h>
#include <semaphore.h>
#include <stdarg.h>

XTC_LIBC(sem_open);
XTC_LIBC(sem_unlink);

XTC_API sem_t *sem_open(const char *name, int flags, ...) {
  va_list list;
  va_start(list, flags);
  mode_t mode = flags & O_CREAT ? va_arg(list, mode_t) : 0;
  unsigned value = flags & O_CREAT ? va_arg(list, unsigned) : 0;
  va_end(list);
  return libc_sem_open(OBJECT_PATH("sem.", name), flags & ~O_CLOEXEC, mode, value);
}

XTC_API int sem_unlink(const char *name) { return libc_sem_unlink(OBJECT_PATH("sem.", name)); }
