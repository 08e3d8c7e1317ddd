#include <iostream>
#include <stdexcept>
#include <string>
#include <thread>
#include <windows.h>

__declspec(dllimport) extern std::string greeting;
__declspec(dllimport) int next_number();
__declspec(dllimport) void refuse();

int main() {
  std::cout << greeting << "\n" << next_number() << next_number();
  std::thread([] { std::cout << next_number() << "\n"; }).join();
  try {
    refuse();
  } catch (const std::logic_error &error) {
    std::cout << error.what() << "\n";
  }

  int right = 0;
  for (int turn = 0; turn < 20; turn++) {
    HMODULE plugin = LoadLibraryA("plugin.dll");
    auto is_readable = reinterpret_cast<int (*)(int *)>(GetProcAddress(plugin, "is_readable"));
    right += is_readable(&turn) && !is_readable(nullptr);
    FreeLibrary(plugin);
  }
  std::cout << right << "\n";
}
