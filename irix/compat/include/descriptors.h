// Small helpers for functions that take several steps where other systems take one.
#pragma once

#include "compat.h"

#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/stat.h>
#include <unistd.h>

// Closes a descriptor, if it is one, and keeps errno. Returns -1.
static inline int close_quietly(int file) {
  int error = __xtc_errno();
  if (file >= 0)
    close(file);
  return xtc_fail(error);
}

static inline bool is_same_file(const struct stat *a, const struct stat *b) {
  return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static inline bool wait_to_read(int file, int milliseconds) {
  return poll(&(struct pollfd){file, POLLIN, 0}, 1, milliseconds) > 0;
}

// Blocks every signal in the calling thread, and returns the mask that it had.
static inline sigset_t block_signals(void) {
  sigset_t all, previous;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, &previous);
  return previous;
}
