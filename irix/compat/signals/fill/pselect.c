// IRIX cannot change the signal mask and wait in one step. If the new mask lets a blocked signal
// in, that signal could come just before the wait and be slept through. So such a wait is made in
// short turns with every signal blocked, and looks for pending ones in between.
#define _GNU_SOURCE
#include "compat.h"
#include "deadline.h"
#include "descriptors.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/select.h>

enum { TURN = 10000000, FOREVER = -1 };

// Waits for so many nanoseconds.
typedef int wait_function(void *request, long long span);

static bool lets_in(const sigset_t *mask, const sigset_t *signals, bool only_caught) {
  for (int signal = 1; signal < NSIG; signal++) {
    struct sigaction action;
    if (sigismember(signals, signal) == 1 && !sigismember(mask, signal) &&
        (!only_caught || (!sigaction(signal, NULL, &action) && action.sa_handler != SIG_DFL &&
                          action.sa_handler != SIG_IGN)))
      return true;
  }
  return false;
}

static int wait_in_turns(wait_function *wait, void *request, long long span, const sigset_t *mask) {
  for (long long start = now_on(CLOCK_MONOTONIC), left = span;;) {
    sigset_t pending;
    sigpending(&pending);
    bool is_caught = lets_in(mask, &pending, true);
    int result = wait(request, is_caught ? 0 : span == FOREVER || left > TURN ? TURN : left);
    if (result)
      return result;
    if (lets_in(mask, &pending, false)) {
      sigprocmask(SIG_SETMASK, mask, NULL);
      block_signals();
    }
    if (is_caught)
      return xtc_fail(EINTR);
    // The clock may have ticked just after the start, so a whole turn more must have passed.
    if (span != FOREVER &&
        (left <= TURN || (left = span + TURN - (now_on(CLOCK_MONOTONIC) - start)) <= 0))
      return 0;
  }
}

static int wait_masked(wait_function *wait, void *request, const struct timespec *limit,
                       const sigset_t *mask) {
  if (limit && (limit->tv_sec < 0 || !is_time(limit)))
    return xtc_fail(EINVAL);
  long long span = limit ? nanoseconds(limit) : FOREVER;
  if (!mask)
    return wait(request, span);
  sigset_t previous = block_signals();
  bool in_turns = lets_in(mask, &previous, false);
  if (!in_turns)
    sigprocmask(SIG_SETMASK, mask, NULL);
  int result = in_turns ? wait_in_turns(wait, request, span, mask) : wait(request, span),
      error = __xtc_errno();
  sigprocmask(SIG_SETMASK, &previous, NULL);
  __xtc_set_errno(error);
  return result;
}

struct sets {
  int count;
  fd_set *given[3];
  char *copies;
  size_t size;
};

static int select_once(void *request, long long span) {
  const struct sets *sets = request;
  for (int i = 0; i < 3; i++)
    if (sets->given[i])
      memcpy(sets->given[i], sets->copies + i * sets->size, sets->size);
  struct timespec time = time_of(span + 999);
  struct timeval limit = {.tv_sec = time.tv_sec, .tv_usec = time.tv_nsec / 1000};
  return select(sets->count, sets->given[0], sets->given[1], sets->given[2],
                span == FOREVER ? NULL : &limit);
}

XTC_API int pselect(int count, fd_set *read, fd_set *write, fd_set *error,
                    const struct timespec *limit, const sigset_t *mask) {
  if (count < 0 || (count > FD_SETSIZE && count > getdtablesize()))
    return xtc_fail(EINVAL);
  size_t size = (count + NFDBITS - 1) / NFDBITS * sizeof(fd_mask);
  char copies[3 * size + 1];
  struct sets sets = {count, {read, write, error}, copies, size};
  for (int i = 0; i < 3; i++)
    if (sets.given[i])
      memcpy(copies + i * size, sets.given[i], size);
  return wait_masked(select_once, &sets, limit, mask);
}

struct polls {
  struct pollfd *list;
  nfds_t count;
};

static int poll_once(void *request, long long span) {
  const struct polls *polls = request;
  long long milliseconds = (span + 999999) / 1000000;
  return poll(polls->list, polls->count,
              span == FOREVER || milliseconds > INT_MAX ? -1 : milliseconds);
}

XTC_API int ppoll(struct pollfd *list, nfds_t count, const struct timespec *limit,
                  const sigset_t *mask) {
  return wait_masked(poll_once, &(struct polls){list, count}, limit, mask);
}
