#include <cstdio>
#include <string>
#include <thread>
#include <windows.h>

namespace {

struct Loud {
  std::string name;
  explicit Loud(const char *name) : name(std::string(name) + ", long enough for the heap") {}
  ~Loud() { std::printf("end of %s\n", name.c_str()); }
};

struct Maker {
  ~Maker() { thread_local Loud late("one that a destructor made"); }
};

Loud early("an early static");

void touch(const char *owner) {
  thread_local Loud first(owner);
  thread_local Maker maker;
}

DWORD WINAPI touchNatively(void *) {
  touch("a native thread's");
  return 0;
}

} // namespace

int main() {
  std::thread(touch, "a worker's").join();
  std::puts("joined");
  WaitForSingleObject(CreateThread(nullptr, 0, touchNatively, nullptr, 0, nullptr), INFINITE);
  std::puts("waited");
  touch("main's");
  static Loud late("a late static");
}
