#pragma once

/// How this simulator was started, for starting the next.
extern const char *simulatorPath, *qemuPath;

/// The bytes of a new program's arguments and environment: `ncargs`, as IRIX sets it by default.
constexpr unsigned argumentLimit = 20480;

/// IRIX's exit: the atexit handlers, then DT_FINI, then stdio.
[[noreturn]] void exitProgram(int status);
