// How the *at functions reach a path that is relative to an open directory.
#pragma once

#include <fcntl.h>
#include <stdbool.h>
#include <stddef.h>

struct at_call {
  // Does the work on a path that is now relative to the current directory.
  int (*work)(const char *path, void *data);
  // The other arguments. The work may leave results here, and nowhere else.
  void *data;
  size_t size;
  bool opens;          // The result is a descriptor.
  bool changes_access; // Afterwards, the file may be closed to this process.
  bool needs_child;    // The work changes the process that does it.
};

#define AT_CALL(function, arguments, ...)                                                          \
  ((struct at_call){.work = function, .data = &(arguments), .size = sizeof(arguments), __VA_ARGS__})

int __xtc_at(int directory, const char *path, struct at_call call);

// Does the call in a child process, which changes its own directory.
int __xtc_at_in_child(int directory, const char *path, struct at_call call);

// Writes a path that means the same from any directory. `whole` holds PATH_MAX bytes.
int __xtc_whole_path(int directory, const char *path, char *whole);

static inline bool needs_directory(int directory, const char *path) {
  return directory != AT_FDCWD && *path != '/';
}
