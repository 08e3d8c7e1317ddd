#include "compat.h"

#include <stdio.h>

// For a libc that has no separate form of it.
XTC_API FILE *fopen64(const char *path, const char *mode) { return fopen(path, mode); }
