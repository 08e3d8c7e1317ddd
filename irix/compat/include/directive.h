// The parts of a % directive that printf and scanf have in common.
#pragma once

#include "text.h"

#include <stdint.h>

enum length { LENGTH_HH, LENGTH_H, LENGTH_NONE, LENGTH_L, LENGTH_LL, LENGTH_BIG_L };

// Reads a length modifier. j, z and t become the modifier of the same size.
enum length __xtc_read_length(struct text *format);

// Reads any digits. Returns 0 for none and -1 for more than INT_MAX.
int __xtc_read_count(struct text *format);

// Reads "N$" if it is there, else returns 0.
int __xtc_read_position(struct text *format);

void __xtc_store_integer(void *to, enum length length, uintmax_t value);

static inline bool is_real_conversion(int c) {
  c = to_lower(c);
  return c == 'a' || c == 'e' || c == 'f' || c == 'g';
}
