#include "compat.h"

#include <stdio.h>

XTC_API ssize_t getline(char **line, size_t *size, FILE *file) {
  return getdelim(line, size, '\n', file);
}
