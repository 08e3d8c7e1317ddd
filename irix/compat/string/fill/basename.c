// IRIX has these in libgen, which other systems' makefiles do not name.
#include "compat.h"

#include <libgen.h>
#include <string.h>

// Where a path ends without its last slashes. The root keeps its one.
static size_t without_slashes(const char *path, size_t end) {
  while (end > 1 && path[end - 1] == '/')
    end--;
  return end;
}

static size_t without_name(const char *path, size_t end) {
  while (end > 0 && path[end - 1] != '/')
    end--;
  return end;
}

static char *cut(char *path, size_t end) {
  if (path[end]) // A constant string survives where it can.
    path[end] = '\0';
  return path;
}

XTC_API char *basename(char *path) {
  if (!path || !*path)
    return ".";
  size_t end = without_slashes(path, strlen(path));
  return cut(path, end) + (end == 1 ? 0 : without_name(path, end));
}

XTC_API char *dirname(char *path) {
  size_t end = path ? without_name(path, without_slashes(path, strlen(path))) : 0;
  return end == 0 ? "." : cut(path, without_slashes(path, end));
}
