#include "compat.h"
#include "current-locale.h"
#include "text.h"

#include <wctype.h>

XTC_LIBC(iswspace);

// A space that does not break a line is no space here.
XTC_API int iswblank_l(wint_t c, locale_t locale) {
  return c == ' ' || c == '\t' ||
         (has_utf8(locale) && (c == 0x1680 || (c >= 0x2000 && c <= 0x200a && c != 0x2007) ||
                               c == 0x205f || c == 0x3000));
}

XTC_API int iswspace_l(wint_t c, locale_t locale) {
  return is_space(c) || iswblank_l(c, locale) || (has_utf8(locale) && (c == 0x2028 || c == 0x2029));
}

XTC_API int iswblank(wint_t c) { return iswblank_l(c, __xtc_characters()); }

XTC_API int iswspace(wint_t c) {
  locale_t locale = __xtc_characters();
  return locale ? iswspace_l(c, locale) : libc_iswspace(c);
}

#pragma clang diagnostic ignored                                                                   \
    "-Wunused-parameter" // a byte means the same in every locale object

XTC_API int isblank_l(int c, locale_t locale) { return iswblank_l(c, C_LOCALE); }
XTC_API int isspace_l(int c, locale_t locale) { return is_space(c); }
