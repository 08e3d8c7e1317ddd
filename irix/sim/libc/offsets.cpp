#include "offsets.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio_ext.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cancellation.h"
#include "serve.h"

/// Two numbers below this have a sum that a system call can return.
static constexpr off_t step = 1 << 30;

static bool hasGoneFar;

static bool isNear(int file, off_t offset) {
  struct stat status;
  if (_MIPS_SIM != _ABIN32 || fstat(file, &status) != 0 || !S_ISREG(status.st_mode))
    return true;
  return !hasGoneFar && llabs(offset) < step && status.st_size < step;
}

static off_t position(int file) {
  char text[48] = {};
  sprintf(text, "/proc/self/fdinfo/%d", file);
  int details = open(text, O_RDONLY | O_CLOEXEC);
  bool isRead = details >= 0 && read(details, text, sizeof text - 1) > 0;
  close(details);
  return isRead ? atoll(text + sizeof "pos:") : fail(EOVERFLOW);
}

static off_t seek(int file, off_t offset, int origin) {
  if (origin < SEEK_SET || origin > SEEK_END)
    return fail(EINVAL);
  if (isNear(file, offset))
    return lseek(file, offset, origin);
  struct stat status;
  fstat(file, &status);
  off_t start = origin == SEEK_SET ? 0 : origin == SEEK_END ? status.st_size : position(file), goal;
  // Steps to the end of all offsets would take days. This is the limit of XFS on a 32-bit kernel.
  if (__builtin_add_overflow(start, offset, &goal) || goal < 0 || goal > 1LL << 40)
    return fail(EINVAL);
  hasGoneFar |= goal >= step;
  lseek(file, goal % step, SEEK_SET);
  for (off_t left = goal / step; left; left--)
    lseek(file, step, SEEK_CUR);
  errno = 0; // A result that was cut short may have looked like an error.
  return position(file) == goal ? goal : fail(EINVAL);
}
SERVE_AS(lseek, irix_lseek, seek)
SERVE_AS(lseek64, irix_lseek64, seek)

template <class Transfer> static ssize_t at(int file, off_t offset, Transfer transfer) {
  off_t before = position(file);
  if (seek(file, offset, SEEK_SET) < 0)
    return -1;
  ssize_t count = transfer();
  int error = errno;
  seek(file, before, SEEK_SET);
  return errno = error, count;
}

SERVE(ssize_t, pread, int file, void *data, size_t size, off_t offset) {
  CancellationPoint point;
  return isFar(offset) ? at(file, offset, [&] { return read(file, data, size); })
                       : pread(file, data, size, offset);
}

SERVE(ssize_t, pwrite, int file, const void *data, size_t size, off_t offset) {
  CancellationPoint point;
  return isFar(offset) ? at(file, offset, [&] { return write(file, data, size); })
                       : pwrite(file, data, size, offset);
}

/// No steps lead to a far size, so a program of the build machine sets it.
SERVE(int, truncate, const char *path, off_t size) {
  if (!isFar(size))
    return truncate(path, size);
  if (size < 0 || access(path, W_OK) != 0)
    return size < 0 ? fail(EINVAL) : -1;
  char number[24];
  sprintf(number, "%lld", (long long)size);
  const char *command[] = {"/usr/bin/truncate", "-s", number, "--", path, nullptr};
  pid_t child;
  if (posix_spawn(&child, *command, nullptr, nullptr, const_cast<char **>(command), nullptr) == 0)
    waitpid(child, nullptr, 0);
  struct stat status;
  return stat(path, &status) == 0 && status.st_size == size ? errno = 0 : fail(EFBIG);
}

SERVE(int, ftruncate, int file, off_t size) {
  if (!isFar(size))
    return ftruncate(file, size);
  int flags = fcntl(file, F_GETFL);
  if (flags < 0 || (flags & O_ACCMODE) == O_RDONLY)
    return flags < 0 ? -1 : fail(EINVAL);
  char path[48];
  sprintf(path, "/proc/%d/fd/%d", getpid(), file);
  return serve_truncate(path, size);
}
SERVE_AS(ftruncate64, irix_ftruncate64, serve_ftruncate)

off_t streamPosition(FILE *stream) {
  if (isNear(fileno(stream), 0))
    return ftello(stream);
  if (__fwriting(stream))
    fflush(stream);
  return position(fileno(stream)) - (stream->_IO_read_end - stream->_IO_read_ptr);
}

int seekStream(FILE *stream, off_t offset, int origin) {
  if (isNear(fileno(stream), offset))
    return fseeko(stream, offset, origin);
  if (origin == SEEK_CUR)
    offset += streamPosition(stream), origin = SEEK_SET;
  if ((__fwriting(stream) && fflush(stream) != 0) || seek(fileno(stream), offset, origin) < 0)
    return -1;
  __fpurge(stream);
  stream->_IO_read_ptr = stream->_IO_read_end = stream->_IO_read_base;
  stream->_offset = -1;
  stream->_flags &= ~_IO_EOF_SEEN;
  return 0;
}
