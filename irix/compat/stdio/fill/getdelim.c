#include "compat.h"

#include <errno.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static bool grow(char **line, size_t *size) {
  size_t larger = *size < 64 ? 128 : 2 * *size;
  char *moved = *size <= LONG_MAX / 2 ? realloc(*line, larger) : NULL;
  if (!moved)
    return false;
  *line = moved;
  *size = larger;
  return true;
}

static ssize_t read_through(char **line, size_t *size, int delimiter, FILE *file) {
  size_t length = 0;
  for (int c = EOF; c != delimiter;) {
    if (length + 2 > *size && !grow(line, size))
      return xtc_fail(ENOMEM);
    if ((c = fgetc(file)) == EOF)
      break;
    (*line)[length++] = (char)c;
  }
  (*line)[length] = 0;
  return length ? (ssize_t)length : -1;
}

XTC_API ssize_t getdelim(char **line, size_t *size, int delimiter, FILE *file) {
  if (!line || !size)
    return xtc_fail(EINVAL);
  if (!*line)
    *size = 0;
  flockfile(file);
  ssize_t length = read_through(line, size, (unsigned char)delimiter, file);
  funlockfile(file);
  return length;
}
