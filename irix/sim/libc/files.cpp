// Descriptors and paths.
#include "files.h"

#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <poll.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <sys/uio.h>
#include <unistd.h>

#include "cancellation.h"
#include "memory.h"
#include "translate.h"

static const iovec *toHost(const irix_iovec *vector) { return sameLayout<const iovec>(vector); }

static pollfd *toHost(irix_pollfd *requests) {
  ASSERT_SAME(POLLIN);
  ASSERT_SAME(POLLOUT);
  ASSERT_SAME(POLLHUP);
  ASSERT_SAME(POLLWRBAND);
  return sameLayout<pollfd>(requests);
}

static fd_set *toHost(irix_fd_set *set) {
  static_assert(sizeof(irix_fd_mask) == sizeof(fd_mask));
  return reinterpret_cast<fd_set *>(set);
}

ASSERT_SAME(SEEK_END);
ASSERT_SAME(R_OK);
ASSERT_SAME(LOCK_UN);
ASSERT_SAME(F_TEST);

FORWARD(access, chdir, chmod, chown, chroot, dirname, dup, dup2, fchdir, fchmod, fchown, flock,
        getdtablesize, isatty, lchown, link, mkdir, mkfifo, mkstemp, mktemp, pipe, readlink, remove,
        rename, rmdir, symlink, sync, ttyname, umask, unlink)
FORWARD_WAITING(close, creat, fdatasync, fsync, lockf, poll, read, readv, write, writev)

SERVE(int, mknod, const char *path, mode_t mode, irix_dev_t device) {
  return mknod(path, mode, makedev(irix_major(device), irix_minor(device)));
}

SERVE(int, getdtablehi) {
  int count = getdtablesize();
  while (count && fcntl(count - 1, F_GETFD) < 0)
    count--;
  return errno = 0, count;
}

/// It allocates the buffer if asked, but never chooses the size.
SERVE(char *, getcwd, char *buffer, size_t size) {
  if (size == 0)
    return errno = EINVAL, nullptr;
  char *path = getcwd(buffer, size);
  if (buffer || !path)
    return path;
  buffer = static_cast<char *>(allocateForProgram(size));
  if (buffer)
    strcpy(buffer, path);
  return free(path), buffer;
}

SERVE(char *, getwd, char *buffer) { return getcwd(buffer, irix_PATH_MAX); }

SERVE(char *, realpath, const char *path, char *buffer) {
  char whole[PATH_MAX];
  if (!buffer || !realpath(path, whole))
    return buffer ? nullptr : (errno = EINVAL, nullptr);
  errno = strlen(whole) < irix_PATH_MAX ? 0 : ENAMETOOLONG;
  return errno ? nullptr : strcpy(buffer, whole);
}

#undef basename
SERVE_AS(basename, irix_basename, __xpg_basename)

static constexpr Constant openFlags[] = {
    BOTH(O_WRONLY),   BOTH(O_RDWR),  BOTH(O_APPEND), BOTH(O_SYNC), BOTH(O_DSYNC), BOTH(O_NDELAY),
    BOTH(O_NONBLOCK), BOTH(O_CREAT), BOTH(O_TRUNC),  BOTH(O_EXCL), BOTH(O_NOCTTY)};

int hostOpenFlags(int irix) { return hostFlags(openFlags, irix); }

SERVE_VARIADIC(int, open, const char *path, int flags, ...) {
  CancellationPoint point;
  WITH_ARGUMENTS(flags, open(path, hostFlags(openFlags, flags),
                             flags & irix_O_CREAT ? va_arg(arguments, irix_mode_t) : 0));
}

static int lockRecord(int file, int command, struct irix_flock &irix) {
  static constexpr Constant types[] = {BOTH(F_RDLCK), BOTH(F_WRLCK), BOTH(F_UNLCK)};
  struct flock host = {};
  host.l_type = hostValue(types, irix.irix_l_type);
  TO_HOST(l_whence), TO_HOST(l_start), TO_HOST(l_len);
  CancellationPoint point;
  int result = fcntl(file, command, &host);
  if (result == 0 && command == F_GETLK) {
    irix.irix_l_type = irixValue(types, host.l_type);
    TO_IRIX(l_whence), TO_IRIX(l_start), TO_IRIX(l_len), TO_IRIX(l_pid);
  }
  return result;
}

static int control(int file, int irixCommand, va_list arguments) {
  static constexpr Constant commands[] = {
      BOTH(F_DUPFD), BOTH(F_GETFD), BOTH(F_SETFD),  BOTH(F_GETFL),  BOTH(F_SETFL),
      BOTH(F_GETLK), BOTH(F_SETLK), BOTH(F_SETLKW), BOTH(F_GETOWN), BOTH(F_SETOWN)};
  ASSERT_SAME(FD_CLOEXEC);
  switch (int command = hostValue(commands, irixCommand)) {
  case F_GETFD:
  case F_GETOWN:
    return fcntl(file, command);
  case F_DUPFD:
  case F_SETFD:
  case F_SETOWN:
    return fcntl(file, command, va_arg(arguments, int));
  case F_GETFL: {
    // Linux has one flag for both O_NDELAY and O_NONBLOCK.
    int flags = fcntl(file, command);
    return flags < 0 ? flags : irixFlags(openFlags, flags) & ~irix_O_NDELAY;
  }
  case F_SETFL:
    return fcntl(file, command, hostFlags(openFlags, va_arg(arguments, int)));
  case F_GETLK:
  case F_SETLK:
  case F_SETLKW:
    return lockRecord(file, command, *va_arg(arguments, struct irix_flock *));
  default:
    return fail(EINVAL);
  }
}

SERVE_VARIADIC(int, fcntl, int file, int command, ...) {
  WITH_ARGUMENTS(command, control(file, command, arguments));
}

/// Linux passes over descriptors that lie beyond its table, whose size a process inherits. If the
/// highest one is open, the table has them all, and Linux checks the rest.
static bool isHighestClosed(int count, const fd_set *read, const fd_set *write,
                            const fd_set *error) {
  auto has = [](const fd_set *set, int file) { return set && FD_ISSET(file, set); };
  for (int file = (count < FD_SETSIZE ? count : FD_SETSIZE) - 1; file >= 0; file--)
    if (has(read, file) || has(write, file) || has(error, file))
      return fcntl(file, F_GETFD) < 0;
  return false;
}

/// Unlike Linux, IRIX leaves the timeout as it was.
SERVE(int, select, int count, fd_set *read, fd_set *write, fd_set *error, irix_timeval *limit) {
  if (isHighestClosed(count, read, write, error))
    return fail(EBADF);
  timeval host = limit ? hostTime(*limit) : timeval{};
  CancellationPoint point;
  return select(count, read, write, error, limit ? &host : nullptr);
}
