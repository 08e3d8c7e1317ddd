// qemu-user never frees what a thread cost it, and grows slower with each one. So a thread of the
// host that has done its work waits, and is given the next.
#pragma once

#include <pthread.h>

/// Runs `work` as a new thread would: with the caller's floating-point modes.
/// It starts with every signal blocked, and must end so.
int startWorker(pthread_t *host, size_t stackSize, void (*work)(void *), void *argument);

/// glibc has pthread_atfork only in a static library that needs GCC's start files.
extern "C" int __register_atfork(void (*)(), void (*)(), void (*)(), void *object);
