#include <cstdlib>
#include <cxxabi.h>
#include <iostream>
#include <string>
#include <typeinfo>

extern "C" int relay(int (*callback)());

// A program's static objects may use the streams, wherever the library is.
static struct Greeting {
  Greeting() { std::cout << "before main\n"; }
  ~Greeting() { std::cout << "after main\n"; }
} greeting;

int main() {
  try {
    relay([] { return std::stoi("not a number"); });
  } catch (const std::exception &error) {
    char *type = abi::__cxa_demangle(typeid(error).name(), nullptr, nullptr, nullptr);
    std::cout << type << ": " << error.what() << '\n';
    std::free(type);
  }
}
