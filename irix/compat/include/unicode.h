// The classes, widths and cases of characters.
#pragma once

#include <stdint.h>
#include <wctype.h>
#include <xlocale.h>

// scripts/unicode.js has the same numbers. The width is 1 unless one of the last two is set.
enum {
  ALPHA = 0x1,
  PUNCT = 0x2,
  SPACE = 0x4,
  CONTROL = 0x8,
  UPPER = 0x10,
  LOWER = 0x20,
  NO_WIDTH = 0x40,
  WIDE = 0x80
};

// The bits of a character in a locale object. A code that Unicode has not given out has none.
unsigned __xtc_properties(wint_t c, locale_t locale);
