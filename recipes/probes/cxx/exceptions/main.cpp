#include <cstdio>
#include <exception>
#include <new>
#include <stdexcept>

#define NOINLINE __attribute__((noinline))

struct Cleanup {
  const char *name;
  ~Cleanup() { std::printf("cleanup %s, in flight: %d\n", name, std::uncaught_exception()); }
};

volatile bool failing = true;

NOINLINE void fail() {
  if (failing)
    throw std::runtime_error("first");
}

NOINLINE void rethrow() {
  Cleanup outer{"outer"};
  try {
    Cleanup inner{"inner"};
    fail();
  } catch (const std::logic_error &) {
    std::puts("wrong handler");
  } catch (...) {
    throw;
  }
}

// The compiler cannot recompute these, so it keeps copies in callee-saved registers.
volatile long long wide = 0x123456789abcdef0;
volatile int negative = -5;
volatile double third = 1.0 / 3;

// Spills its caller's registers, which the unwinder must fetch from the stack.
NOINLINE void failAfterSpilling() {
  long long a = ~wide, b = wide >> 3, c = wide >> 5, d = wide >> 7;
  double x = -third, y = third * 5, z = third * 7;
  fail();
  std::printf("%llx %llx %llx %llx %f %f %f\n", a, b, c, d, x, y, z);
}

NOINLINE void holdRegisters(const char *label, void (*thrower)()) {
  long long a = wide, b = -wide;
  int n = negative;
  double x = third, y = third * 2, z = third * 4;
  try {
    thrower();
  } catch (...) {
    std::printf("%s: %llx %llx %lld %.15f %.15f %.15f\n", label, a, b, n * 3LL, x, y, z);
  }
}

// The selector of an exception specification is negative.
NOINLINE void breakPromise() throw(int) { fail(); }

int main() {
  std::exception_ptr stored;
  try {
    rethrow();
  } catch (const std::exception &error) {
    std::printf("caught %s\n", error.what());
    stored = std::current_exception();
  }
  try {
    std::rethrow_exception(stored);
  } catch (const std::runtime_error &error) {
    std::printf("stored %s\n", error.what());
  }

  void (*volatile spilling)() = failAfterSpilling, (*volatile plain)() = fail;
  holdRegisters("spilled", spilling);
  holdRegisters("untouched", plain);

  std::set_unexpected([] { throw 7; });
  try {
    breakPromise();
  } catch (int replacement) {
    std::printf("replaced by %d\n", replacement);
  }

  try {
    void *volatile block = ::operator new(static_cast<std::size_t>(-1) / 4 * 3);
    std::printf("allocated %p\n", block);
  } catch (const std::bad_alloc &error) {
    std::puts(error.what());
  }
}
