#include "regions.h"
#include "current-locale.h"

enum { NAME_LENGTH = 5 };

// Each name is followed by its decimal point.
static const char regions[][NAME_LENGTH + 1] = {
#include "regions.inc"
};

locale_t __xtc_with_region(locale_t locale, int category, const char *name) {
  if (category != LC_NUMERIC && category != LC_TIME && category != LC_MONETARY)
    return locale;
  uintptr_t region = __xtc_names_utf8(name) ? sizeof regions / sizeof *regions : 0;
  while (region && (strncmp(name, regions[region - 1], NAME_LENGTH) || name[NAME_LENGTH] != '.'))
    region--;
  uintptr_t bits =
      ((uintptr_t)locale & ~(0xffUL << region_shift(category))) | region << region_shift(category);
  if (category == LC_NUMERIC)
    bits = region && regions[region - 1][NAME_LENGTH] == ',' ? bits | HAS_DECIMAL_COMMA
                                                             : bits & ~HAS_DECIMAL_COMMA;
  return (locale_t)bits;
}
