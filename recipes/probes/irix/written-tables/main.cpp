#include <cstdio>

extern "C" void relay(void (*)());

int main() {
  try {
    relay([] { throw 7; });
  } catch (int number) {
    std::printf("caught %d\n", number);
  }
}
