// `xtc run --trace` lists a program's calls into the system libraries, with their results.
#pragma once

#include <stdint.h>

extern bool isTracing;

/// The error that the simulator has last handed to this thread of the program.
extern thread_local int lastHostError;

void startTrace();

/// What a program is bound to in place of a system function: a stub, if the run is traced.
uintptr_t traced(const char *name, uintptr_t address);

/// Lists the calls of this thread that have not returned.
void traceUnfinished();
