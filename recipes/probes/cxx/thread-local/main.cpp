#include <cstdint>
#include <cstdio>

extern thread_local int shared;
extern thread_local const char *pointer;
int increment();

struct Tracer {
  const char *name;
  explicit Tracer(const char *name) : name(name) { std::printf("+ %s\n", name); }
  ~Tracer() { std::printf("- %s, shared %d\n", name, shared); }
};

static Tracer global("static");
alignas(64) thread_local char zeros[100];

int main() {
  shared++;
  std::printf("library sees %d\n", increment());
  std::printf("program sees %d, %s\n", shared, pointer);

  char *volatile address = zeros;
  std::printf("misaligned by %d, last byte %d\n",
              static_cast<int>(reinterpret_cast<std::uintptr_t>(address) % 64), address[99]);

  thread_local Tracer first("first");
  thread_local Tracer second("second");
}
