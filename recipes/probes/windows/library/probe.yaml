version: 1
description: libc++ has threads, thread_local objects, futures and a file system
program: { sources: [main.cpp] }
