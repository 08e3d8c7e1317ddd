// Always ours, because wctrans_t is the overlay's.
#include "compat.h"

#include <errno.h>
#include <string.h>
#include <wctype.h>

enum { TO_LOWER = 1, TO_UPPER };

XTC_API wctrans_t wctrans(const char *name) {
  if (!strcmp(name, "tolower"))
    return TO_LOWER;
  if (!strcmp(name, "toupper"))
    return TO_UPPER;
  __xtc_set_errno(EINVAL);
  return 0;
}

XTC_API wint_t towctrans(wint_t c, wctrans_t mapping) {
  return mapping == TO_LOWER ? towlower(c) : mapping == TO_UPPER ? towupper(c) : c;
}

XTC_API wctrans_t wctrans_l(const char *name, locale_t locale) {
  (void)locale;
  return wctrans(name);
}

XTC_API wint_t towctrans_l(wint_t c, wctrans_t mapping, locale_t locale) {
  return mapping == TO_LOWER   ? towlower_l(c, locale)
         : mapping == TO_UPPER ? towupper_l(c, locale)
                               : c;
}
