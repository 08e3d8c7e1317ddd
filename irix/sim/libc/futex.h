#pragma once

#include <errno.h>
#include <limits.h>
#include <linux/futex.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/// Sleeps while `word` holds `seen`, or a while less. Returns ETIMEDOUT at the deadline, else 0.
inline int sleepWhile(int &word, int seen, const timespec *deadline = nullptr) {
  int outer = errno;
  long result = syscall(SYS_futex, &word, FUTEX_WAIT_BITSET | FUTEX_CLOCK_REALTIME, seen, deadline,
                        nullptr, FUTEX_BITSET_MATCH_ANY);
  bool isLate = result != 0 && errno == ETIMEDOUT;
  errno = outer;
  return isLate ? ETIMEDOUT : 0;
}

inline void wake(int &word, int count = INT_MAX) {
  int outer = errno;
  syscall(SYS_futex, &word, FUTEX_WAKE, count);
  errno = outer;
}
