#include <stdexcept>
#include <string>

__declspec(dllexport) std::string greeting = std::string("hello from ") + "a constructor";

__declspec(dllexport) int next_number() {
  thread_local int number;
  return ++number;
}

__declspec(dllexport) void refuse() { throw std::out_of_range("refused"); }
