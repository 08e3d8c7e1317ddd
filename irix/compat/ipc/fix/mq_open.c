#include "compat.h"
#include "object-name.h"

#include <fcntl.h>
#include <mqueue.h>
#include <stdarg.h>

XTC_LIBC(mq_open);
XTC_LIBC(mq_unlink);

XTC_API mqd_t mq_open(const char *name, int flags, ...) {
  va_list list;
  va_start(list, flags);
  mode_t mode = flags & O_CREAT ? va_arg(list, mode_t) : 0;
  struct mq_attr *attributes = flags & O_CREAT ? va_arg(list, struct mq_attr *) : NULL;
  va_end(list);
  return libc_mq_open(OBJECT_PATH("mq.", name), flags & ~O_CLOEXEC, mode, attributes);
}

XTC_API int mq_unlink(const char *name) { return libc_mq_unlink(OBJECT_PATH("mq.", name)); }
