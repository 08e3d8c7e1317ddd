// How a MIPS function has changed its stack by the time it gets to an instruction. It is read from
// the instructions themselves, since SGI's own libraries have no tables for unwinding.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SP = 29, FP = 30, RA = 31 };

/// Where a register is saved, as a distance from the stack pointer at the function's entry.
struct slot {
  int32_t offset;
  uint8_t size; ///< 0 if it has not been saved.
};

struct frame {
  /// The stack pointer at the entry is this register's value, less `offset`.
  int base;
  int32_t offset;
  struct slot ra, fp;
};

/// Follows the branches from `start` until it gets to `target`. With `guess`, an instruction that
/// no branch leads to, such as a case of a switch, is taken to have the frame of the function's
/// body.
bool read_frame(const uint32_t *start, const uint32_t *end, const uint32_t *target, bool guess,
                struct frame *frame);
