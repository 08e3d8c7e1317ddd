#include <atomic>
#include <cstdio>

#include "locks.h"

long long add(std::atomic<long long> &counter, long long step);

struct Triple {
  long long a, b, c;
};

std::atomic<unsigned char> byte{250};
std::atomic<short> half{-2};
std::atomic<long long> counter{0xffffffff};
std::atomic<Triple> triple{{1, 2, 3}};

int main() {
  byte += 10;
  half ^= 0x0f0f;
  std::printf("%d %d\n", byte.load(), half.load());

  std::printf("%llx\n", add(counter, 2));
  long long expected = 0;
  const bool stale = counter.compare_exchange_strong(expected, -1);
  const bool fresh = counter.compare_exchange_strong(expected, -1);
  std::printf("%d %d %llx %lld\n", stale, fresh, expected, counter.load());

  const Triple old = triple.exchange({4, 5, 6});
  std::printf("%lld %lld, lock-free: %d\n", old.c, triple.load().c, triple.is_lock_free());
  std::printf("one table of locks: %d\n", libraryLocks() == ownLocks());
}
