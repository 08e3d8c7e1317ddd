#include <cstdio>

static struct Lifetime {
  Lifetime() { std::puts("plugin constructed"); }
  ~Lifetime() {
    try {
      throw "plugin destroyed";
    } catch (const char *message) {
      std::puts(message);
    }
  }
} lifetime;

extern "C" int run(int (*relay)(int (*)(int), int), int value) {
  try {
    return relay([](int thrown) -> int { throw thrown; }, value);
  } catch (int caught) {
    return caught;
  }
}
