#pragma once

#include "Settings.h"

/// Runs a command, and adjusts each program that it or a descendant starts. Returns its status.
/// Processes stop only where they fork, exec or get a signal, so no system call is slowed.
int trace(const Words &command, const Settings &settings);
