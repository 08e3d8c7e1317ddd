// Descriptors and paths.
#include <fcntl.h>
#include <libgen.h>
#include <poll.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/select.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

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

FORWARD(access, chdir, chmod, chown, close, creat, dup, dup2, fchdir, fchmod, fchown, fdatasync,
        flock, fsync, ftruncate, getcwd, getdtablesize, isatty, lchown, link, lseek, mkdir, mkfifo,
        mkstemp, mktemp, pipe, poll, pread, pwrite, read, readlink, readv, realpath, remove, rename,
        rmdir, symlink, sync, truncate, ttyname, umask, unlink, write, writev)

FORWARD(chroot, dirname, ftruncate64, lockf, lseek64, mknod)
#undef basename
SERVE_AS(basename, irix_basename, __xpg_basename)

static constexpr Constant openFlags[] = {
    BOTH(O_WRONLY),   BOTH(O_RDWR),  BOTH(O_APPEND), BOTH(O_SYNC), BOTH(O_DSYNC), BOTH(O_NDELAY),
    BOTH(O_NONBLOCK), BOTH(O_CREAT), BOTH(O_TRUNC),  BOTH(O_EXCL), BOTH(O_NOCTTY)};

SERVE_VARIADIC(int, open, const char *path, int flags, ...) {
  WITH_ARGUMENTS(flags, open(path, hostFlags(openFlags, flags),
                             flags & irix_O_CREAT ? va_arg(arguments, irix_mode_t) : 0));
}

static int lockRecord(int file, int command, struct irix_flock &irix) {
  static constexpr Constant types[] = {BOTH(F_RDLCK), BOTH(F_WRLCK), BOTH(F_UNLCK)};
  struct flock host = {};
  host.l_type = hostValue(types, irix.irix_l_type);
  TO_HOST(l_whence), TO_HOST(l_start), TO_HOST(l_len);
  int result = fcntl(file, command, &host);
  if (result == 0 && command == F_GETLK) {
    irix.irix_l_type = irixValue(types, host.l_type);
    TO_IRIX(l_whence), TO_IRIX(l_start), TO_IRIX(l_len), TO_IRIX(l_pid);
  }
  return result;
}

static int control(int file, int irixCommand, va_list arguments) {
  static constexpr Constant commands[] = {BOTH(F_DUPFD), BOTH(F_GETFD), BOTH(F_SETFD),
                                          BOTH(F_GETFL), BOTH(F_SETFL), BOTH(F_GETLK),
                                          BOTH(F_SETLK), BOTH(F_SETLKW)};
  ASSERT_SAME(FD_CLOEXEC);
  switch (int command = hostValue(commands, irixCommand)) {
  case F_GETFD:
    return fcntl(file, command);
  case F_DUPFD:
  case F_SETFD:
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

/// Unlike Linux, IRIX leaves the timeout as it was.
SERVE(int, select, int count, fd_set *read, fd_set *write, fd_set *error, irix_timeval *limit) {
  timeval host = limit ? hostTime(*limit) : timeval{};
  return select(count, read, write, error, limit ? &host : nullptr);
}
