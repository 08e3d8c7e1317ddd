#include <atomic>
#include <condition_variable>
#include <filesystem>
#include <fstream>
#include <future>
#include <iostream>
#include <mutex>
#include <thread>
#include <vector>

static std::atomic<int> ended;

struct PerThread {
  int count = 0;
  ~PerThread() { ended++; }
};

static void threads() {
  std::mutex mutex;
  std::condition_variable changed;
  int turn = 0;
  std::vector<std::thread> all;
  for (int own = 3; own >= 0; own--)
    all.emplace_back([&, own] {
      thread_local PerThread mine;
      std::unique_lock lock(mutex);
      changed.wait(lock, [&] { return turn == own; });
      std::cout << own << ++mine.count << ' ';
      turn++;
      changed.notify_all();
    });
  for (std::thread &each : all)
    each.join();
  std::cout << "ended " << ended << "\n";

  try {
    std::async(std::launch::async, [] { throw 7; }).get();
  } catch (int thrown) {
    std::cout << "from a future: " << thrown << "\n";
  }
}

static void files() {
  namespace fs = std::filesystem;
  fs::create_directories("tree/inner");
  std::ofstream("tree/inner/file", std::ios::binary) << "four";
  fs::copy_file("tree/inner/file", "tree/copy");
  std::cout << fs::file_size("tree/copy") << " bytes, " << fs::remove_all("tree") << " removed\n";
}

int main() {
  threads();
  files();
}
