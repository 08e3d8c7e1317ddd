#pragma once

#include <stddef.h>
#include <stdint.h>

#include "signature.h"

/// The registers that carry arguments or a result, as the stubs save them.
struct Saved {
#if _MIPS_SIM == _ABIO32
  uint32_t integers[8];
#else
  uint64_t integers[8];
#endif
  /// These are $f12 to $f19, or in o32 the pairs $f12 and $f14. After a call, the first is $f0.
  uint64_t floats[8];
  alignas(8) uintptr_t returnAddress;
};

/// A text that is cut off when it is full.
struct Line {
  char text[400];
  size_t size;
  [[gnu::format(printf, 2, 3)]] void add(const char *format, ...);
};

/// `stack` is the stack pointer at the call.
void formatCall(Line &line, const Signature &signature, const Saved &saved, const uint32_t *stack);
void formatResult(Line &line, const Signature &signature, const Saved &saved, int error);
