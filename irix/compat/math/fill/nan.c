#include "../bits.h"

// C lets the tag be ignored.
XTC_API double nan(const char *tag) {
  (void)tag;
  return __builtin_nan("");
}
