#pragma once

#include <spawn.h>

struct __xtc_file_action {
  enum { OPEN, CLOSE, COPY, GO_TO_PATH, GO_TO_FILE } kind;
  int file, source, flags;
  mode_t mode;
  char *path;
};
