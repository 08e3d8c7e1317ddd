#include <chrono>
#include <cstdio>
#include <ctime>
#include <random>
#include <thread>

using namespace std::chrono;

int main() {
  // A sleep is never short, and the clock may tick only every 10 ms.
  const auto start = steady_clock::now();
  std::this_thread::sleep_for(50ms);
  std::printf("steady_clock advanced: %d\n", steady_clock::now() - start >= 30ms);

  const std::time_t before = std::time(nullptr);
  const std::time_t now = system_clock::to_time_t(system_clock::now());
  std::printf("system_clock agrees with time: %d\n",
              before <= now && now <= std::time(nullptr) + 1);

  // The standard fixes the 10000th value of each engine.
  std::mt19937 narrow;
  std::mt19937_64 wide;
  narrow.discard(9999);
  wide.discard(9999);
  std::printf("%llu %llu\n", static_cast<unsigned long long>(narrow()),
              static_cast<unsigned long long>(wide()));

  std::random_device device;
  unsigned ones = 0, zeros = 0;
  for (int i = 0; i < 64; i++) {
    const unsigned value = device();
    ones |= value;
    zeros |= ~value;
  }
  std::printf("bits seen set: %x, seen clear: %x\n", ones, zeros);
}
