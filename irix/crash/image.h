// A program or library in memory. It is found from an address alone, because the layout of rld's
// own list is unknown for n32 and n64.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct image {
  /// Its first segment, which has the ELF header and the code.
  uintptr_t start, end;
  /// What was added to the addresses that it was linked for.
  uintptr_t displacement;
  /// The offset of the file's section headers, which tells one build of a file from another.
  uintptr_t mark;
  const char *soname, *strings, *symbols;
  size_t symbol_count;
  const int32_t *unwinding_index;
};

struct function {
  uintptr_t start, end;
  /// Its exported name, or null.
  const char *name;
};

/// Whether a read there would succeed.
bool is_readable(uintptr_t address);

bool find_image(uintptr_t address, struct image *image);

/// Finds a function by the tables for unwinding, which every compiled function of ours is in.
bool find_listed_function(const struct image *image, uintptr_t address, struct function *function);

/// How an address lies to a function. SGI's o32 libraries do not say where one ends.
enum placement { OUTSIDE, AFTER_START, INSIDE };

/// Gives the code from the last exported function at or before an address up to the next.
enum placement find_exported_function(const struct image *image, uintptr_t address,
                                      struct function *function);
