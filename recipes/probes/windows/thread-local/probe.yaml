version: 1
description: thread_local objects are destroyed once, before join returns, and those of main before any static
program: { sources: [main.cpp] }
