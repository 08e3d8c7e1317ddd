// IRIX can only look a path up from the current directory. A process with one thread goes to the
// other directory and back, with signals blocked. Other threads would notice that, so they use a
// child.
#include "at.h"
#include "compat.h"
#include "descriptors.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#pragma weak pthread_once

// Whether the work could wait for ever, or shut the way back.
static bool is_risky(const char *path, struct at_call call, int origin) {
  struct stat file, home;
  if ((!call.opens && !call.changes_access) || stat(path, &file))
    return false;
  if (call.opens)
    return S_ISFIFO(file.st_mode);
  return !fstat(origin, &home) && is_same_file(&file, &home);
}

static int visit(int directory, const char *path, struct at_call call) {
  int origin = open(".", O_RDONLY), result = -1;
  if (origin < 0)
    return __xtc_at_in_child(directory, path, call);
  sigset_t mask = block_signals();
  bool declined = false;
  if (!fchdir(directory) && !(declined = is_risky(path, call, origin)))
    result = call.work(path, call.data);
  int error = __xtc_errno();
  // Going on in another directory would send every later path astray.
  if (fchdir(origin))
    abort();
  close(origin);
  sigprocmask(SIG_SETMASK, &mask, NULL);
  __xtc_set_errno(error);
  return declined ? __xtc_at_in_child(directory, path, call) : result;
}

// open returns the lowest free descriptor, which was in use meanwhile.
static int lowest(int file) {
  int copy = dup(file);
  if (copy < 0 || copy > file)
    return close_quietly(copy), file;
  fcntl(copy, F_SETFD, fcntl(file, F_GETFD));
  close(file);
  return copy;
}

int __xtc_at(int directory, const char *path, struct at_call call) {
  if (!needs_directory(directory, path))
    return call.needs_child ? __xtc_at_in_child(AT_FDCWD, path, call) : call.work(path, call.data);
  if (fcntl(directory, F_GETFD) < 0)
    return -1;
  int result = pthread_once || call.needs_child ? __xtc_at_in_child(directory, path, call)
                                                : visit(directory, path, call);
  return call.opens && result >= 0 ? lowest(result) : result;
}
