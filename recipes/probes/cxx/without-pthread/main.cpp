#include <condition_variable>
#include <cstdio>
#include <future>
#include <memory>
#include <mutex>
#include <thread>

int main() {
  std::mutex mutex;
  std::recursive_timed_mutex recursive;
  std::unique_lock<std::mutex> lock(mutex);
  std::lock_guard<std::recursive_timed_mutex> outer(recursive), inner(recursive);

  std::once_flag once;
  int calls = 0;
  for (int i = 0; i < 3; i++)
    std::call_once(once, [&] { calls++; });
  std::printf("calls: %d\n", calls);

  std::condition_variable never;
  std::printf("woken: %d\n",
              never.wait_for(lock, std::chrono::milliseconds(20), [] { return false; }));
  std::printf("has an id: %d\n", std::this_thread::get_id() != std::thread::id());

  const auto owner = std::make_shared<int>(5), second = owner;
  std::printf("owners: %ld\n", second.use_count());
  std::printf("deferred: %d\n", std::async([] { return 6; }).get());

  try {
    std::thread([] { std::puts("ran"); }).join();
  } catch (const std::system_error &error) {
    // The rest is libc's text for the error number.
    std::printf("%.53s\n", error.what());
  }
}
