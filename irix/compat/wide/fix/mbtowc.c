// The older conversions, which keep no state in any locale that IRIX has.
#define __XTC_KEEP_MB_CUR_MAX
#include "compat.h"
#include "current-locale.h"
#include "multibyte.h"

#include <errno.h>
#include <stdlib.h>

XTC_LIBC(mbtowc);
XTC_LIBC(wctomb);
XTC_LIBC(mbstowcs);
XTC_LIBC(wcstombs);

XTC_API size_t __xtc_longest_character(void) {
  locale_t locale = __xtc_characters();
  return locale == UTF8_LOCALE ? 4 : locale ? 1 : MB_CUR_MAX;
}

XTC_API int mbtowc(wchar_t *wide, const char *bytes, size_t count) {
  if (!__xtc_characters())
    return libc_mbtowc(wide, bytes, count);
  size_t length = bytes ? __xtc_mbrtowc(wide, bytes, count, &(mbstate_t){0}) : 0;
  return length == INCOMPLETE ? xtc_fail(EILSEQ) : (int)length;
}

XTC_API int mblen(const char *bytes, size_t count) { return mbtowc(NULL, bytes, count); }

XTC_API int wctomb(char *bytes, wchar_t wide) {
  if (!__xtc_characters())
    return libc_wctomb(bytes, wide);
  return bytes ? __xtc_wcrtomb(bytes, wide, &(mbstate_t){0}) : 0;
}

XTC_API size_t mbstowcs(wchar_t *to, const char *from, size_t room) {
  return __xtc_characters() ? mbsrtowcs(to, &from, room, NULL) : libc_mbstowcs(to, from, room);
}

XTC_API size_t wcstombs(char *to, const wchar_t *from, size_t room) {
  return __xtc_characters() ? wcsrtombs(to, &from, room, NULL) : libc_wcstombs(to, from, room);
}
