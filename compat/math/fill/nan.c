#include "../bits.h"

// The builtin knows that a MIPS marks a quiet NaN with a clear bit. C lets the tag be ignored.
XTC_API double nan(const char *tag) {
  (void)tag;
  return __builtin_nan("");
}
