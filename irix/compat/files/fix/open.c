// Adds O_CLOEXEC, O_DIRECTORY and O_NOFOLLOW. The last two look at the path first, and start again
// if the file that was opened is not the one that was looked at.
#include "compat.h"
#include "descriptors.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>

XTC_LIBC(open);

enum { ADDED = O_CLOEXEC | O_DIRECTORY | O_NOFOLLOW, ATTEMPTS = 100 };

static int open_checked(const char *path, int flags, mode_t mode) {
  int plain = flags & ~ADDED;
  if (flags & O_DIRECTORY && flags & O_CREAT)
    return xtc_fail(EINVAL);
  for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
    struct stat seen, opened;
    if ((flags & O_NOFOLLOW ? lstat : stat)(path, &seen)) {
      if (__xtc_errno() != ENOENT || !(flags & O_CREAT))
        return -1;
      // With O_EXCL, the kernel itself follows no link.
      int file = libc_open(path, plain | O_EXCL, mode);
      if (file >= 0 || __xtc_errno() != EEXIST || flags & O_EXCL)
        return file;
      continue;
    }
    if (flags & O_CREAT && flags & O_EXCL)
      return xtc_fail(EEXIST);
    if (flags & O_DIRECTORY ? !S_ISDIR(seen.st_mode) : S_ISLNK(seen.st_mode))
      return xtc_fail(flags & O_DIRECTORY ? ENOTDIR : ELOOP);
    if (S_ISDIR(seen.st_mode) && flags & O_CREAT)
      return xtc_fail(EISDIR);

    int file = libc_open(path, plain & ~(O_CREAT | O_TRUNC));
    if (file < 0 && __xtc_errno() != ENOENT)
      return -1;
    // Opening a device may give a clone of it.
    if (file >= 0 && !fstat(file, &opened) &&
        (is_same_file(&seen, &opened) || (S_ISCHR(seen.st_mode) && S_ISCHR(opened.st_mode))))
      return flags & O_TRUNC && S_ISREG(opened.st_mode) && ftruncate(file, 0) ? close_quietly(file)
                                                                              : file;
    close_quietly(file);
  }
  return xtc_fail(EAGAIN);
}

XTC_API int open(const char *path, int flags, ...) {
  va_list list;
  va_start(list, flags);
  mode_t mode = flags & O_CREAT ? va_arg(list, mode_t) : 0;
  va_end(list);
  int file = flags & (O_DIRECTORY | O_NOFOLLOW) ? open_checked(path, flags, mode)
                                                : libc_open(path, flags & ~ADDED, mode);
  if (file >= 0 && flags & O_CLOEXEC)
    fcntl(file, F_SETFD, FD_CLOEXEC);
  return file;
}
