#include <cstdio>
#include <cstdlib>
#include <new>
#include <stdexcept>
#include <string>

static int made, freed;

void *operator new(std::size_t size) {
  made++;
  return std::malloc(size);
}

void operator delete(void *memory) noexcept {
  freed += memory != nullptr;
  std::free(memory);
}

template <class Work> static void count(const char *name, Work work) {
  made = freed = 0;
  work();
  std::printf("%s: %d made, %d freed\n", name, made, freed);
}

int main() {
  // The library's other forms must call the program's plain one.
  count("array", [] { operator delete[](operator new[](8)); });
  count("sized", [] { operator delete(operator new(8), 8); });
  count("in libc++", [] { std::to_string(1e40); });
  count("in both libraries", [] { std::runtime_error("made in one, and freed in the other"); });
}
