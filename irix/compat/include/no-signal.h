// MSG_NOSIGNAL: SIGPIPE is blocked during the call, and taken away if the call raised it.
#pragma once

#include <signal.h>
#include <stdbool.h>

struct muffling {
  bool is_on, was_pending;
  sigset_t mask;
};

// Takes MSG_NOSIGNAL out of the flags.
struct muffling __xtc_muffle(int *flags);

// Passes on the result of the call.
int __xtc_unmuffle(const struct muffling *muffling, int result);
