// The *at functions that only look.
#include "at.h"
#include "compat.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int follow(const char *path, void *status) { return stat(path, status); }
static int look(const char *path, void *status) { return lstat(path, status); }

XTC_API int fstatat(int directory, const char *path, struct stat *status, int flags) {
  if (flags & ~AT_SYMLINK_NOFOLLOW)
    return xtc_fail(EINVAL);
  return __xtc_at(directory, path, AT_CALL(flags ? look : follow, *status));
}

static int read_link(const char *path, void *text) { return readlink(path, text, PATH_MAX); }

XTC_API ssize_t readlinkat(int directory, const char *path, char *buffer, size_t room) {
  char text[PATH_MAX];
  int length = __xtc_at(directory, path, AT_CALL(read_link, text));
  if (length < 0)
    return -1;
  room = (size_t)length < room ? (size_t)length : room;
  memcpy(buffer, text, room);
  return room;
}

struct question {
  int mode, flags;
};

static bool needs_other_ids(int flags) {
  return flags & AT_EACCESS && (getuid() != geteuid() || getgid() != getegid());
}

static int ask(const char *path, void *data) {
  const struct question *question = data;
  struct stat status;
  if (needs_other_ids(question->flags) && (setregid(getegid(), -1) || setreuid(geteuid(), -1)))
    return -1;
  if (question->flags & AT_SYMLINK_NOFOLLOW && !lstat(path, &status) && S_ISLNK(status.st_mode))
    return 0;
  return access(path, question->mode);
}

XTC_API int faccessat(int directory, const char *path, int mode, int flags) {
  if (flags & ~(AT_EACCESS | AT_SYMLINK_NOFOLLOW))
    return xtc_fail(EINVAL);
  struct question question = {mode, flags};
  return __xtc_at(directory, path, AT_CALL(ask, question, .needs_child = needs_other_ids(flags)));
}
