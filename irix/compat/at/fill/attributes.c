// The *at functions that change a file's owner, mode or times. Of a link, IRIX changes only the
// owner.
#include "at.h"
#include "compat.h"

#include <errno.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

struct change {
  int flags;
  mode_t mode;
  uid_t owner;
  gid_t group;
  const struct timespec *times;
};

static int apply(int directory, const char *path, int (*work)(const char *, void *),
                 struct change change) {
  if (change.flags & ~AT_SYMLINK_NOFOLLOW)
    return xtc_fail(EINVAL);
  return __xtc_at(directory, path, AT_CALL(work, change, .changes_access = true));
}

static int set_owner(const char *path, void *data) {
  const struct change *change = data;
  return (change->flags ? lchown : chown)(path, change->owner, change->group);
}

static int set_mode(const char *path, void *data) {
  const struct change *change = data;
  struct stat status;
  if (change->flags && !lstat(path, &status) && S_ISLNK(status.st_mode))
    return xtc_fail(EOPNOTSUPP);
  return chmod(path, change->mode);
}

static bool are_both(const struct timespec *times, long mark) {
  return times[0].tv_nsec == mark && times[1].tv_nsec == mark;
}

static int set_times(const char *path, void *data) {
  const struct change *change = data;
  const struct timespec *times = change->times;
  struct stat status;
  if ((change->flags ? lstat : stat)(path, &status))
    return -1;
  if (times && are_both(times, UTIME_OMIT))
    return 0;
  if (S_ISLNK(status.st_mode))
    return xtc_fail(ENOSYS);
  if (!times || are_both(times, UTIME_NOW))
    return utimes(path, NULL);

  struct timespec now, old[] = {status.st_atim, status.st_mtim};
  struct timeval wanted[2];
  clock_gettime(CLOCK_REALTIME, &now);
  for (int i = 0; i < 2; i++) {
    struct timespec time = times[i].tv_nsec == UTIME_NOW    ? now
                           : times[i].tv_nsec == UTIME_OMIT ? old[i]
                                                            : times[i];
    if (time.tv_nsec < 0 || time.tv_nsec > 999999999)
      return xtc_fail(EINVAL);
    wanted[i] = (struct timeval){.tv_sec = time.tv_sec, .tv_usec = time.tv_nsec / 1000};
  }
  return utimes(path, wanted);
}

XTC_API int fchownat(int directory, const char *path, uid_t owner, gid_t group, int flags) {
  return apply(directory, path, set_owner,
               (struct change){.flags = flags, .owner = owner, .group = group});
}

XTC_API int fchmodat(int directory, const char *path, mode_t mode, int flags) {
  return apply(directory, path, set_mode, (struct change){.flags = flags, .mode = mode});
}

XTC_API int utimensat(int directory, const char *path, const struct timespec *times, int flags) {
  return apply(directory, path, set_times, (struct change){.flags = flags, .times = times});
}
