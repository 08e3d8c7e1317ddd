#include "compat.h"

#include <errno.h>
#include <spawn.h>

XTC_API int posix_spawnattr_init(posix_spawnattr_t *attributes) {
  *attributes = (posix_spawnattr_t){.__schedpolicy = SCHED_OTHER};
  return 0;
}

XTC_API int posix_spawnattr_destroy(posix_spawnattr_t *attributes) {
  (void)attributes;
  return 0;
}

// `value` is an expression of the setter's parameter, `given`.
#define ATTRIBUTE(name, Type, Given, value, is_valid)                                              \
  XTC_API int posix_spawnattr_get##name(const posix_spawnattr_t *attributes, Type *result) {       \
    return *result = attributes->__##name, 0;                                                      \
  }                                                                                                \
  XTC_API int posix_spawnattr_set##name(posix_spawnattr_t *attributes, Given given) {              \
    return is_valid ? (attributes->__##name = value, 0) : EINVAL;                                  \
  }

enum {
  FLAGS = POSIX_SPAWN_RESETIDS | POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF |
          POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSCHEDPARAM | POSIX_SPAWN_SETSCHEDULER |
          POSIX_SPAWN_SETSID
};

ATTRIBUTE(flags, short, short, given, !(given & ~FLAGS))
ATTRIBUTE(pgroup, pid_t, pid_t, given, 1)
ATTRIBUTE(schedparam, struct sched_param, const struct sched_param *, *given, 1)
ATTRIBUTE(schedpolicy, int, int, given, 1)
ATTRIBUTE(sigdefault, sigset_t, const sigset_t *, *given, 1)
ATTRIBUTE(sigmask, sigset_t, const sigset_t *, *given, 1)
