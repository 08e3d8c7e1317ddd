// The system libraries, as tables made from the sysroot's symbol lists.
#pragma once

#include <stddef.h>

struct Served {
  const char *name;
  const void *const *address;
};

struct SystemLibrary {
  const char *soname;
  const Served *symbols; ///< Sorted by name.
  size_t count;
};

/// Ends with an entry that has no soname.
extern const SystemLibrary systemLibraries[];
