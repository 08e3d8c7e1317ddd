// One scanner behind the whole scanf family, narrow and wide.
#pragma once

#include "directive.h"
#include "source.h"

#include <stdarg.h>

enum outcome { MATCHED, MISMATCH, NO_INPUT };

struct field {
  int conversion;
  enum length length;
  int width;       // 0 for none
  bool allocate;   // the m flag
  struct text set; // for %[, just after the bracket
  void *target;    // null if the field is to be skipped
};

// Returns what scanf does. A character left in source->ahead is the caller's to push back.
int __xtc_scan(struct source *source, struct text format, va_list list);

// %c, %s and %[.
enum outcome __xtc_scan_characters(struct source *source, const struct field *field);
