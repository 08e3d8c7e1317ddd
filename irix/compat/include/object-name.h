// IRIX takes the name of a semaphore, a queue or shared memory for a path, so only root could use
// "/name", which is the one form that POSIX defines. Such names go to /tmp.
#pragma once

#include <limits.h>
#include <string.h>

// One too long for the buffer stays too long for the kernel.
static inline const char *object_path(const char *kind, const char *name, char *buffer) {
  if (*name != '/' || strchr(name + 1, '/'))
    return name;
  strlcat(strcat(strcpy(buffer, "/tmp/."), kind), name + 1, PATH_MAX);
  return buffer;
}

#define OBJECT_PATH(kind, name) object_path(kind, name, (char[PATH_MAX]){0})
