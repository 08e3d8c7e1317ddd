// POSIX's semaphores, message queues and shared memory. On IRIX the name of each is a path.
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <mqueue.h>
#include <semaphore.h>
#include <string.h>
#include <unistd.h>

#include "cancellation.h"

#include "files.h"
#include "translate.h"

SERVE(int, shm_open, const char *path, int flags, mode_t mode) {
  return open(path, hostOpenFlags(flags) | O_CLOEXEC, mode);
}
SERVE_AS(shm_unlink, irix_shm_unlink, unlink)

/// Linux's name for a path, which has one slash. It is null if the path could not be used.
class Name {
  char text[PATH_MAX + 1] = "/";
  bool isUsable;

public:
  Name(const char *path, int flags = 0) {
    isUsable = strlen(path) < irix_PATH_MAX || !fail(ENAMETOOLONG);
    if (isUsable && flags & irix_O_CREAT)
      isUsable = access(dirname(strcpy(text + 1, path)), W_OK) == 0;
    for (char *next = strncpy(text + 1, path, irix_PATH_MAX); (next = strchr(next, '/'));)
      *next = '%';
  }
  operator const char *() const { return isUsable ? text : nullptr; }
};

static_assert(sizeof(sem_t) <= sizeof(irix_sem_t));
static sem_t *toHost(irix_sem_t *irix) { return reinterpret_cast<sem_t *>(irix); }

FORWARD(sem_close, sem_destroy, sem_getvalue, sem_init, sem_post, sem_trywait)
FORWARD_WAITING(sem_wait)

SERVE_VARIADIC(irix_sem_t *, sem_open, const char *path, int flags, ...) {
  ErrnoScope scope;
  va_list arguments;
  va_start(arguments, flags);
  mode_t mode = va_arg(arguments, mode_t);
  unsigned value = va_arg(arguments, unsigned);
  va_end(arguments);
  Name name(path, flags);
  sem_t *host = name ? sem_open(name, hostOpenFlags(flags), mode, value) : SEM_FAILED;
  return host == SEM_FAILED ? irix_SEM_FAILED : (errno = 0, reinterpret_cast<irix_sem_t *>(host));
}

SERVE(int, sem_unlink, Name name) { return name ? sem_unlink(name) : -1; }

static mq_attr hostAttributes(const irix_mq_attr &irix) {
  mq_attr host = {};

  TO_HOST(mq_maxmsg), TO_HOST(mq_msgsize);
  return host;
}

static int openQueue(const char *path, int flags, va_list arguments) {
  mode_t mode = va_arg(arguments, mode_t);
  auto *wanted = flags & irix_O_CREAT ? va_arg(arguments, irix_mq_attr *) : nullptr;
  mq_attr host = wanted ? hostAttributes(*wanted) : mq_attr{};
  Name name(path, flags);
  return name ? mq_open(name, hostOpenFlags(flags), mode, wanted ? &host : nullptr) : -1;
}

SERVE_VARIADIC(int, mq_open, const char *path, int flags, ...) {
  WITH_ARGUMENTS(flags, openQueue(path, flags, arguments));
}

SERVE(int, mq_unlink, Name name) { return name ? mq_unlink(name) : -1; }
FORWARD_WAITING(mq_receive, mq_send)

SERVE(int, mq_getattr, int queue, irix_mq_attr *result) {
  mq_attr host;
  if (mq_getattr(queue, &host) != 0)
    return -1;
  irix_mq_attr &irix = *result;
  // qemu does not translate mq_flags, but a queue is a descriptor.
  irix.irix_mq_flags = fcntl(queue, F_GETFL) & O_NONBLOCK ? irix_O_NONBLOCK : 0;
  TO_IRIX(mq_maxmsg), TO_IRIX(mq_msgsize), TO_IRIX(mq_curmsgs);
  return 0;
}

SERVE(int, mq_setattr, int queue, const irix_mq_attr *wanted, irix_mq_attr *previous) {
  irix_mq_attr ignored;
  return serve_mq_getattr(queue, previous ?: &ignored)
             ?: fcntl(queue, F_SETFL, wanted->irix_mq_flags & irix_O_NONBLOCK ? O_NONBLOCK : 0);
}

SERVE(int, mq_close, int queue) {
  irix_mq_attr ignored;
  return serve_mq_getattr(queue, &ignored) ?: mq_close(queue);
}

/// qemu-user lacks this call.
SERVE(int, mq_notify, int queue, const irix_sigevent *) {
  irix_mq_attr ignored;
  return serve_mq_getattr(queue, &ignored) ?: fail(ENOSYS);
}
