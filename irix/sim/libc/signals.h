#pragma once

#include <signal.h>

#include "irix.h"

/// A signal that IRIX keeps for itself becomes one that glibc refuses.
int hostSignal(int irix);
int irixSignal(int host);

/// As pthread_sigmask, and returns glibc's error number.
int changeSignalMask(int how, const irix_sigset_t *wanted, irix_sigset_t *previous);
