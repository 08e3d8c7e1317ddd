#include "compat.h"
#include "current-locale.h"

#include <stdint.h>
#include <wctype.h>

XTC_LIBC(towlower);
XTC_LIBC(towupper);

// So many codes, `step` apart, each have their other case at the same distance.
struct shift {
  int32_t first, distance;
  uint8_t count, step;
};

#include "../cases.inc"

static wint_t map(const struct shift *shifts, size_t count, wint_t c, locale_t locale) {
  for (const struct shift *each = shifts; each < shifts + count && each->first <= c; each++) {
    int32_t offset = c - each->first;
    if (offset < each->count * each->step && offset % each->step == 0)
      return c < 0x80 || has_utf8(locale) ? c + each->distance : c;
  }
  return c;
}

#define MAPPING(name)                                                                              \
  XTC_API wint_t tow##name##_l(wint_t c, locale_t locale) {                                        \
    return map(to_##name, sizeof to_##name / sizeof *to_##name, c, locale);                        \
  }                                                                                                \
  XTC_API int to##name##_l(int c, locale_t locale) {                                               \
    (void)locale;                                                                                  \
    return tow##name##_l(c, C_LOCALE);                                                             \
  }                                                                                                \
  XTC_API wint_t tow##name(wint_t c) {                                                             \
    locale_t locale = __xtc_characters();                                                          \
    return locale ? tow##name##_l(c, locale) : libc_tow##name(c);                                  \
  }

MAPPING(lower)
MAPPING(upper)
