// IRIX's stdio has no hooks, so a memory stream is a temporary file. fflush and fclose copy it out.
#pragma once

#include <stdbool.h>
#include <stdio.h>

struct memory_stream {
  struct memory_stream *next;
  FILE *file;
  // Returns 0 or EOF.
  int (*copy_out)(struct memory_stream *);
  char *buffer, **shown_buffer;
  size_t size, *shown_size;
};
