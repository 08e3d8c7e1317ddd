#include <cstdio>
#include <regex>

int main() {
  const std::regex machine(R"((\w+)\s+R([[:digit:]]{4,5}))", std::regex::icase);
  std::cmatch match;
  if (std::regex_search("an Indigo_2 \t r10000!", match, machine))
    std::printf("%s, %s, at %d\n", match.str(1).c_str(), match.str(2).c_str(),
                static_cast<int>(match.position()));
  std::puts(std::regex_replace("Indy R4600; O2 R5000", machine, "$2:$1").c_str());
  try {
    std::regex unbalanced("(a");
  } catch (const std::regex_error &error) {
    std::printf("error_paren: %d\n", error.code() == std::regex_constants::error_paren);
  }
}
