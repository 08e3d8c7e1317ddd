// Early releases lack these. They are replaced on all, because the overlay's mbstate_t is not
// IRIX's, which is a single byte and cannot hold the start of a UTF-8 character.
#include "compat.h"
#include "multibyte.h"

#include <stdio.h>

XTC_API int mbsinit(const mbstate_t *state) {
  return !state || (!state->__count && !state->__surrogate);
}

XTC_API size_t mbrtowc(wchar_t *wide, const char *bytes, size_t count, mbstate_t *state) {
  static mbstate_t own;
  if (!state)
    state = &own;
  return bytes ? __xtc_mbrtowc(wide, bytes, count, state) : __xtc_mbrtowc(NULL, "", 1, state);
}

XTC_API size_t mbrlen(const char *bytes, size_t count, mbstate_t *state) {
  static mbstate_t own;
  return mbrtowc(NULL, bytes, count, state ? state : &own);
}

XTC_API size_t wcrtomb(char *bytes, wchar_t wide, mbstate_t *state) {
  return bytes ? __xtc_wcrtomb(bytes, wide, state ? state : &(mbstate_t){0}) : 1;
}

XTC_API wint_t btowc(int c) {
  char byte = (char)c;
  wchar_t wide;
  return c != EOF && __xtc_mbrtowc(&wide, &byte, 1, &(mbstate_t){0}) <= 1 ? wide : WEOF;
}

XTC_API int wctob(wint_t wide) {
  char bytes[MAX_CHARACTER_BYTES];
  bool single = wide != WEOF && __xtc_wcrtomb(bytes, wide, &(mbstate_t){0}) == 1;
  return single ? (unsigned char)*bytes : EOF;
}
