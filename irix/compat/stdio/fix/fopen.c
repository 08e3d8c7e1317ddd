// Adds the modes "x", which fails if the file exists, and "e", which closes it on exec.
#include "compat.h"

#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

FILE *libc_fopen(const char *, const char *) __asm__("fopen");
FILE *libc_freopen(const char *, const char *, FILE *) __asm__("freopen");

// libc looks for a "+" only in the second and third place.
#define PLAIN(mode) ((char[]){*(mode), *(mode) && strchr(mode, '+') ? '+' : '\0', '\0'})

static bool is_exclusive(const char *mode) { return *mode != 'r' && strchr(mode, 'x'); }

static int create(const char *path, const char *mode) {
  int access = (strchr(mode, '+') ? O_RDWR : O_WRONLY) | (*mode == 'a' ? O_APPEND : 0);
  return open(path, access | O_CREAT | O_EXCL, 0666);
}

static FILE *finish(FILE *stream, const char *mode) {
  if (stream && strchr(mode, 'e'))
    fcntl(fileno(stream), F_SETFD, FD_CLOEXEC);
  return stream;
}

XTC_API FILE *fopen(const char *path, const char *mode) {
  if (!is_exclusive(mode))
    return finish(libc_fopen(path, PLAIN(mode)), mode);
  int file = create(path, mode);
  FILE *stream = file < 0 ? NULL : fdopen(file, PLAIN(mode));
  if (file >= 0 && !stream)
    close(file);
  return finish(stream, mode);
}

XTC_API FILE *freopen(const char *path, const char *mode, FILE *stream) {
  if (path && is_exclusive(mode)) {
    int file = create(path, mode);
    if (file < 0)
      return NULL;
    close(file);
  }
  return finish(libc_freopen(path, PLAIN(mode), stream), mode);
}
