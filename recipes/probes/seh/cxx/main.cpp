#include <cstdio>
#include <exception>
#include <stdexcept>
#include <string>
#include <utility>
#include <windows.h>

extern "C" __declspec(dllimport) void relay(void (*callback)(), int answer);

static int *volatile nowhere;

struct Loud {
  const char *name;
  ~Loud() { std::printf("destroyed %s\n", name); }
};

static void throws() {
  Loud loud{"in the thrower"};
  throw std::runtime_error("thrown");
}

static void faults() { *nowhere = static_cast<int>(std::string(40, 'x').size()); }

static void passes() {
  Loud loud{"beside the __try"};
  __try {
    throws();
  } __finally {
    std::puts("finally in C++");
  }
}

static void swallows() {
  __try {
    passes();
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    std::printf("handler: %lx, with %d uncaught\n", GetExceptionCode(), std::uncaught_exceptions());
  }
}

template <typename Value> struct Counter {
  Value count = 0;

  Counter() {
    auto [step, factor] = std::pair<Value, Value>(1, 10);
    __try {
      *nowhere = 1;
    } __except (count += step, EXCEPTION_EXECUTE_HANDLER) {
      __try {
        count *= factor;
      } __finally {
        __try {
          *nowhere = 1;
        } __except (count += step, EXCEPTION_EXECUTE_HANDLER) {
        }
      }
    }
  }
};

int main() {
  try {
    passes();
  } catch (const std::exception &error) {
    std::printf("caught %s\n", error.what());
  }
  swallows();

  relay(faults, EXCEPTION_EXECUTE_HANDLER);
  try {
    relay(throws, EXCEPTION_CONTINUE_SEARCH);
  } catch (const std::exception &error) {
    std::printf("caught %s\n", error.what());
  }
  // A record that a C++ exception had left in the chain would be called now.
  relay(faults, EXCEPTION_EXECUTE_HANDLER);

  int captured = 1;
  [&, copy = 5] {
    __try {
      *nowhere = 1;
    } __except (captured += copy, EXCEPTION_EXECUTE_HANDLER) {
    }
  }();
  std::printf("lambda %d, constructor %.1f\n", captured, Counter<double>().count);
}
