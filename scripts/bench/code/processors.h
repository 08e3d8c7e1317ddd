// Estimates of cycles, from the latencies in the manuals of the R4000 and the R10000. Every access
// hits the cache, and a load never waits for a store.
#pragma once

#include "operation.h"
#include <stdbool.h>

// `is_taken` is of a branch or a jump. Each returns the cycles so far.
uint64_t run_on_r4400(Operation operation, bool is_taken);
uint64_t run_on_r10000(Operation operation, bool is_taken, uint64_t address);
