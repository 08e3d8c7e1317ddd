#include <atomic>
#include <condition_variable>
#include <cstdio>
#include <future>
#include <mutex>
#include <thread>

extern thread_local int mine;
void addToMine(int step);
void addToTotal(long long *total, long long step);

constexpr int workers = 4, rounds = 200;

std::mutex mutex;
std::condition_variable arrived;
int waiting, locked;
std::atomic<int> go, guarded, caught, farewells[workers];
long long total;

// Reads another thread_local, which must outlive it.
struct Farewell {
  int worker;
  ~Farewell() { farewells[worker] = mine; }
};

void work(int worker) {
  thread_local Farewell farewell{worker};
  {
    std::lock_guard lock(mutex);
    waiting++;
  }
  arrived.notify_one();
  go.wait(0);

  [[maybe_unused]] static int once = ++guarded;
  for (int i = 0; i < rounds; i++) {
    addToMine(worker);
    addToTotal(&total, 1LL << 32);
    __atomic_fetch_add(&total, 1, __ATOMIC_SEQ_CST);
    try {
      std::lock_guard lock(mutex);
      locked++;
      throw worker;
    } catch (int thrown) {
      caught += thrown == worker;
    }
  }
}

int main() {
  std::thread threads[workers];
  for (int i = 0; i < workers; i++)
    threads[i] = std::thread(work, i);
  {
    std::unique_lock lock(mutex);
    arrived.wait(lock, [] { return waiting == workers; });
  }
  go = 1;
  go.notify_all();
  for (auto &thread : threads)
    thread.join();

  std::printf("locked %d, caught %d, guarded %d, total %llx\n", locked, caught.load(),
              guarded.load(), total);
  for (auto &farewell : farewells)
    std::printf("a worker ended with %d\n", farewell.load());
  std::printf("main has %d\n", mine);

  try {
    std::async(std::launch::async, [] { throw "from another thread"; }).get();
  } catch (const char *message) {
    std::puts(message);
  }
  std::printf("knows its processors: %d\n", std::thread::hardware_concurrency() > 0);
}
