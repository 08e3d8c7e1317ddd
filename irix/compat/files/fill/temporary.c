// Safety rests on mkdir and O_EXCL, which never reuse a name. The names need only differ.
#include "compat.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

static int create(char *pattern, int suffix, int (*make)(const char *, int), int flags) {
  size_t length = strlen(pattern);
  char *letters = pattern + length - suffix - 6;
  if (suffix < 0 || length < suffix + 6u || strncmp(letters, "XXXXXX", 6))
    return xtc_fail(EINVAL);
  struct timeval now;
  gettimeofday(&now, NULL);
  uint32_t state = (uint32_t)now.tv_usec ^ (uint32_t)now.tv_sec << 20 ^ (uint32_t)getpid() << 12;
  for (int attempt = 0; attempt < 10000; attempt++) {
    for (int i = 0; i < 6; i++) {
      state = state * 1664525 + 1013904223;
      letters[i] = "0123456789abcdefghijklmnopqrstuv"[state >> 27];
    }
    int result = make(pattern, flags);
    if (result >= 0 || __xtc_errno() != EEXIST)
      return result;
  }
  return -1;
}

static int make_directory(const char *path, int mode) { return mkdir(path, mode); }

static int make_file(const char *path, int flags) {
  return open(path, (flags & ~O_ACCMODE) | O_RDWR | O_CREAT | O_EXCL, 0600);
}

XTC_API char *mkdtemp(char *pattern) {
  return create(pattern, 0, make_directory, 0700) ? NULL : pattern;
}
XTC_API int mkostemp(char *pattern, int flags) { return create(pattern, 0, make_file, flags); }
XTC_API int mkstemps(char *pattern, int suffix) { return create(pattern, suffix, make_file, 0); }
