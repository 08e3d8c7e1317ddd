#pragma once

#include <signal.h>

#include "irix.h"

/// A signal that IRIX keeps for itself becomes one that glibc refuses.
int hostSignal(int irix);
int irixSignal(int host);

sigset_t hostSet(const irix_sigset_t &irix);
irix_sigset_t irixSet(const sigset_t &host);
irix_siginfo_t irixDetails(const siginfo_t &host);

/// As pthread_sigmask, and returns glibc's error number.
int changeSignalMask(int how, const irix_sigset_t *wanted, irix_sigset_t *previous);

/// Real-time signals beyond those that IRIX has, so no program can block or catch them.
enum class PrivateSignal { Cancel = 1, Timer };
inline int privateSignal(PrivateSignal which) { return hostSignal(irix_SIGRTMAX) + int(which); }
