#include "compat.h"

#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

XTC_API char *mkdtemp(char *pattern) {
  size_t length = strlen(pattern);
  if (length < 6 || strcmp(pattern + length - 6, "XXXXXX")) {
    __xtc_set_errno(EINVAL);
    return NULL;
  }

  // Safety rests on mkdir, which never reuses a name; the names need only differ.
  struct timeval now;
  gettimeofday(&now, NULL);
  uint32_t state = (uint32_t)now.tv_usec ^ (uint32_t)now.tv_sec << 20 ^ (uint32_t)getpid() << 12;
  for (int attempt = 0; attempt < 10000; attempt++) {
    for (size_t i = length - 6; i < length; i++) {
      state = state * 1664525 + 1013904223;
      pattern[i] = "0123456789abcdefghijklmnopqrstuv"[state >> 27];
    }
    if (!mkdir(pattern, 0700))
      return pattern;
    if (__xtc_errno() != EEXIST)
      break;
  }
  return NULL;
}
