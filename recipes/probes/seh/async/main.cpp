#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <eh.h>
#include <malloc.h>
#include <memory>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>
#include <windows.h>

namespace {

int *nowhere;

struct Loud {
  std::string name;
  Loud(const char *name = "an element") : name(name) {}
  ~Loud() { std::printf("  end of %s\n", name.c_str()); }
};

struct Fragile {
  static inline int made;
  Loud member{"a member"};
  Fragile() {
    if (++made == 2)
      *nowhere = 1;
  }
  static void operator delete[](void *memory) {
    std::puts("  freed");
    ::operator delete[](memory);
  }
};

void inScopes() {
  Loud outer("outer");
  {
    Loud gone("gone");
  }
  auto inner = std::make_unique<Loud>("inner");
  inner->name += ", changed";
  *nowhere = 1;
  Loud never("never");
}

void inConstructor() { new Fragile[3]; }

void inNoexcept() noexcept {
  Loud kept("one in noexcept");
  *nowhere = 1;
}

void inHandler() {
  try {
    throw Loud("the exception");
  } catch (Loud &) {
    *nowhere = 1;
  }
}

int compare(const void *, const void *) {
  Loud within("one in a callback");
  return *nowhere;
}

void belowLibrary() {
  Loud above("one above qsort");
  int pair[2] = {};
  std::qsort(pair, 2, sizeof *pair, compare);
}

void withVaryingArray() {
  Loud before("one before the array");
  volatile int size = 5000;
  char *lasting = static_cast<char *>(_alloca(size));
  lasting[0] = 'k';
  try {
    char array[size];
    Loud after("one after the array");
    array[0] = *nowhere;
  } catch (...) {
    std::printf("  still %c\n", lasting[0]);
  }
  char array[size];
  array[0] = *nowhere;
}

void rethrowing() {
  try {
    Loud inner("one in the try");
    RaiseException(0xe0000007, 0, 0, nullptr);
  } catch (std::exception &) {
    std::puts("  the wrong handler");
  } catch (...) {
    std::puts("  taken, and thrown again");
    throw;
  }
}

void underCatch(void (*function)()) {
  try {
    function();
  } catch (const std::exception &error) {
    std::printf("  caught: %s\n", error.what());
  } catch (...) {
    std::puts("  caught");
  }
}

void underFilter(void (*function)()) {
  __try {
    function();
  } __except (std::printf("  filter %lx\n", GetExceptionCode())) {
    std::puts("  handled");
  }
}

std::jmp_buf back;

void jumping() {
  Loud outer("one outside the try");
  try {
    std::longjmp(back, 1);
  } catch (...) {
    std::puts("  a jump was caught");
  }
}

void translate(unsigned code, EXCEPTION_POINTERS *pointers) {
  if (code == EXCEPTION_ACCESS_VIOLATION)
    throw std::runtime_error(pointers->ExceptionRecord->ExceptionInformation[0] ? "write" : "read");
}

} // namespace

#define SHOW(call) (std::puts(#call), call)

int main() {
  SHOW(underCatch(inScopes));
  SHOW(underFilter(inScopes));
  SHOW(underCatch(inConstructor));
  SHOW(underCatch(inNoexcept));
  SHOW(underCatch(inHandler));
  SHOW(underCatch(belowLibrary));
  SHOW(underFilter(withVaryingArray));
  SHOW(underFilter(rethrowing));
  if (!setjmp(back))
    SHOW(jumping());

  SHOW(_set_se_translator(translate));
  SHOW(underCatch(inScopes));
  SHOW(underCatch(belowLibrary));
  SHOW(underCatch(rethrowing));
  SHOW(std::thread(underCatch, inNoexcept).join());
  std::printf("%d uncaught, %d current\n", std::uncaught_exceptions(), !!std::current_exception());
}
