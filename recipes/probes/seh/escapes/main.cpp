#include <cstdio>
#include <windows.h>

using Cause = void (*)();

static int *volatile nowhere;
static bool has_thrown;

struct Loud {
  const char *name;
  ~Loud() { std::printf(" ~%s", name); }
};

static void faults() { *nowhere = 1; }
static void raises() { RaiseException(0xe0000001, 0, 0, nullptr); }
static void throws() { throw 1L; }

// A filter is asked about its own exception too.
static int throws_once() {
  if (has_thrown)
    return EXCEPTION_CONTINUE_SEARCH;
  has_thrown = true;
  Loud loud{"thrower"};
  throw 2;
}

static void deeper(Cause cause) {
  __try {
    cause();
  } __finally {
    std::printf(" deeper");
  }
}

static void from_filter(Cause cause) {
  Loud loud{"local"};
  __try {
    __try {
      __try {
        deeper(cause);
      } __finally {
        std::printf(" inner");
      }
    } __except (throws_once()) {
      std::printf(" handler");
    }
  } __finally {
    std::printf(" outer");
  }
}

static void from_finally(Cause cause) {
  Loud loud{"local"};
  __try {
    __try {
      deeper(cause);
    } __finally {
      throws_once();
    }
  } __finally {
    std::printf(" outer");
  }
}

static void into_except(Cause cause) {
  __try {
    __try {
      deeper(cause);
    } __except (throws_once()) {
      std::printf(" handler");
    }
  } __except (EXCEPTION_EXECUTE_HANDLER) {
    std::printf(" except %lx", GetExceptionCode());
  }
}

static void catches(void (*subject)(Cause), Cause cause) {
  try {
    subject(cause);
  } catch (int number) {
    std::printf(" caught %d", number);
  }
}

int main() {
  const struct {
    const char *name;
    void (*run)(Cause);
  } subjects[] = {{"filter", from_filter}, {"finally", from_finally}, {"except", into_except}};
  const Cause causes[] = {faults, raises, throws};

  for (const auto &subject : subjects)
    for (Cause cause : causes) {
      has_thrown = false;
      std::printf("%s:", subject.name);
      // This makes the first exception unwind. A record left in the chain would get the last one.
      __try {
        catches(subject.run, cause);
        faults();
      } __except (EXCEPTION_EXECUTE_HANDLER) {
        std::printf(" then %lx\n", GetExceptionCode());
      }
    }
}
