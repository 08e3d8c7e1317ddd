#include <atomic>

extern "C" unsigned __crt_atomic_locks[];

const void *libraryLocks() { return __crt_atomic_locks; }
long long add(std::atomic<long long> &counter, long long step) { return counter += step; }
