// Formats numbers and text, as a program's log would.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <map>
#include <vector>

int main() {
  std::map<std::string, std::vector<int>> groups;
  for (int i = 1; i <= 4000; i++) {
    fmt::print("{:>8} {:#x} {:.3f} {} {:*^12}\n", i, i * 7919, i / 7.0, 1.0 / i, "text");
    groups[fmt::format("group {}", i % 97)].push_back(i);
  }
  fmt::print("{}\n", groups);
}
