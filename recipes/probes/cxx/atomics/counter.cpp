#include <atomic>

#include "locks.h"

const void *libraryLocks() { return ownLocks(); }
long long add(std::atomic<long long> &counter, long long step) { return counter += step; }
