// roundtrip [FILE]: squashes the file or a sentence, and checks that it comes back.
#include "squash.h"

#include <fstream>
#include <iostream>
#include <iterator>
#include <stdexcept>

static bool notices_damage(std::string data, std::size_t size) {
  data.back() ^= 1;
  try {
    unsquash(data, size);
    return false;
  } catch (const std::runtime_error &) {
    return true;
  }
}

int main(int argc, char **argv) {
  std::string text = "How much wood would a woodchuck chuck, if a woodchuck could chuck wood?";
  if (argc > 1) {
    std::ifstream file(argv[1]);
    if (!file) {
      std::cerr << argv[1] << ": cannot read it\n";
      return 2;
    }
    text.assign(std::istreambuf_iterator<char>(file), {});
  }
  std::string data = squash(text);
  std::cout << text.size() << " bytes became " << data.size() << '\n';
  return unsquash(data, text.size()) == text && notices_damage(data, text.size()) ? 0 : 1;
}
