#include "current-locale.h"
#include "unicode.h"

// Each entry has a first code, and below it the bits that hold until the next entry.
static const uint32_t runs[] = {
#include "properties.inc"
};

unsigned __xtc_properties(wint_t c, locale_t locale) {
  if ((uint32_t)c > (has_utf8(locale) ? 0x10ffff : 0x7f))
    return 0;
  size_t low = 0;
  for (size_t high = sizeof runs / sizeof *runs; high - low > 1;) {
    size_t middle = (low + high) / 2;
    *(runs[middle] >> 8 <= (uint32_t)c ? &low : &high) = middle;
  }
  return runs[low] & 0xff;
}
