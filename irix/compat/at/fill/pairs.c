// The *at functions that take two paths. If their directories differ, the first is made whole.
#include "at.h"
#include "compat.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static int with_pair(int (*work)(const char *, void *), int from_directory, const char *from,
                     int to_directory, const char *to) {
  char whole[PATH_MAX];
  if (from_directory != to_directory && *from != '/') {
    if (__xtc_whole_path(from_directory, from, whole))
      return -1;
    from = whole;
  }
  const char *pair[] = {from, to};
  return __xtc_at(to_directory, *to == '/' ? from : to, AT_CALL(work, pair));
}

#pragma clang diagnostic ignored "-Wunused-parameter" // the path is one of the pair

static int move(const char *path, void *pair) {
  return rename(((const char **)pair)[0], ((const char **)pair)[1]);
}

static int link_entry(const char *path, void *pair) {
  return link(((const char **)pair)[0], ((const char **)pair)[1]);
}

static int link_target(const char *path, void *pair) {
  char target[PATH_MAX + 1];
  return realpath(((const char **)pair)[0], target) ? link(target, ((const char **)pair)[1]) : -1;
}

XTC_API int renameat(int from_directory, const char *from, int to_directory, const char *to) {
  return with_pair(move, from_directory, from, to_directory, to);
}

XTC_API int linkat(int from_directory, const char *from, int to_directory, const char *to,
                   int flags) {
  if (flags & ~AT_SYMLINK_FOLLOW)
    return xtc_fail(EINVAL);
  return with_pair(flags ? link_target : link_entry, from_directory, from, to_directory, to);
}
