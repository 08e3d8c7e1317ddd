// IRIX's printf formats, which are those of C89 with ll, %n$, %C and %S.
#pragma once

#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>

/// A stream, or else a buffer that takes the first `room` characters.
struct Sink {
  FILE *stream = nullptr;
  char *buffer = nullptr;
  size_t room = 0;
  size_t count = 0;
  bool failed = false;

  void put(const char *text, size_t size);
};

void format(Sink &sink, const char *text, va_list arguments);
