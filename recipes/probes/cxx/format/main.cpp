#include <print>

int main() {
  std::println("{:>6}|{:<6}|{:*^7}", 42, "ab", 'c');
  std::println("{:#x} {:#b} {}", 255, 5u, -9000000000LL);
  std::println("{} {:.3f} {:e} {:a} {}", 0.1, 3.14159f, 12345.678, 0.75, 2.5L);
  try {
    int number = 1;
    std::println("{}", std::vformat("{:s}", std::make_format_args(number)));
  } catch (const std::format_error &) {
    std::println("format_error");
  }
}
