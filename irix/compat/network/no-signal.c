#include "no-signal.h"
#include "compat.h"

#include <errno.h>
#include <sys/socket.h>
#include <time.h>

static sigset_t only_pipe(void) {
  sigset_t set;
  sigemptyset(&set);
  sigaddset(&set, SIGPIPE);
  return set;
}

static bool is_pending(void) {
  sigset_t pending;
  return !sigpending(&pending) && sigismember(&pending, SIGPIPE);
}

struct muffling __xtc_muffle(int *flags) {
  struct muffling muffling = {.is_on = *flags & MSG_NOSIGNAL};
  if (muffling.is_on) {
    sigset_t set = only_pipe();
    sigprocmask(SIG_BLOCK, &set, &muffling.mask);
    muffling.was_pending = sigismember(&muffling.mask, SIGPIPE) && is_pending();
    *flags &= ~MSG_NOSIGNAL;
  }
  return muffling;
}

int __xtc_unmuffle(const struct muffling *muffling, int result) {
  if (!muffling->is_on)
    return result;
  int error = __xtc_errno();
  sigset_t set = only_pipe();
  if (result < 0 && !muffling->was_pending && is_pending())
    sigtimedwait(&set, NULL, &(struct timespec){0});
  sigprocmask(SIG_SETMASK, &muffling->mask, NULL);
  __xtc_set_errno(error);
  return result;
}
