// Death by a signal. qemu would add a line of its own to stderr for each that dumps core, so the
// simulator catches those and has a process of the host die in its place.
#pragma once

#include <signal.h>

[[noreturn]] void dieBy(int signal);

/// What stands for SIG_DFL, which is a handler if the signal dumps core.
struct sigaction defaultAction(int signal);
bool isDefault(const struct sigaction &action);

void installDefaultActions();

/// The stack on which a crash is handled, even when the program's own is full.
extern const stack_t spareStack;

/// Stops with a message on stderr, where IRIX would go on with garbage.
[[noreturn, gnu::format(printf, 1, 2)]] void unsupported(const char *format, ...);
