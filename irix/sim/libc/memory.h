#pragma once

#include <stddef.h>

/// For a block that the program will free. IRIX's libc calls the program's malloc, if it has one.
void *allocateForProgram(size_t size);

/// Moves a string of glibc's to such a block. It passes on a null pointer.
char *handOver(char *text);
