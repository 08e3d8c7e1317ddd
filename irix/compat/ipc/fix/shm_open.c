#include "compat.h"
#include "object-name.h"

#include <fcntl.h>
#include <sys/mman.h>

XTC_LIBC(shm_open);
XTC_LIBC(shm_unlink);

XTC_API int shm_open(const char *name, int flags, mode_t mode) {
  const char *path = OBJECT_PATH("shm.", name);
  // Anyone may have left a link in /tmp.
  return path == name ? libc_shm_open(name, flags & ~(O_CLOEXEC | O_NOFOLLOW), mode)
                      : open(path, flags | O_CLOEXEC | O_NOFOLLOW, mode);
}

XTC_API int shm_unlink(const char *name) { return libc_shm_unlink(OBJECT_PATH("shm.", name)); }
