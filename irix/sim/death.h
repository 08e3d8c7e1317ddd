// Death by a signal. qemu would add a line of its own to stderr for each that dumps core, so the
// simulator catches those and has a process of the host die in its place.
#pragma once

#include <signal.h>

[[noreturn]] void dieBy(int signal);

/// What stands for SIG_DFL: `dieBy` if the signal dumps core.
sighandler_t defaultAction(int signal);

void installDefaultActions();

/// Stops with a message on stderr, where IRIX would go on with garbage.
[[noreturn, gnu::format(printf, 1, 2)]] void unsupported(const char *format, ...);
