#pragma once

/// How this simulator was started, for starting the next.
extern const char *simulatorPath, *qemuPath;

/// IRIX's exit: the atexit handlers, then DT_FINI, then stdio.
[[noreturn]] void exitProgram(int status);
