#include <stdexcept>
#include <string.h>

namespace shapes {
struct Box {
  int *cells;
  [[gnu::noinline]] int touch(char way) {
    if (way == 't')
      throw std::runtime_error("nobody catches this"); // throw
    if (way == 'l')
      return strlen(reinterpret_cast<char *>(cells + 1)) + 1; // strlen
    return cells[2] = way;                                    // write
  }
};
} // namespace shapes

extern "C" int enter(const char *way) { return 1 + shapes::Box{nullptr}.touch(*way); } // enter
