#pragma once

#include <signal.h>

/// Returns what xtc needs in order to show a crash, or null if the signal came from outside.
const char *describeCrash(const siginfo_t &details, void *context);
