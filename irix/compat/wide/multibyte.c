// Built on mbtowc and wctomb, which every IRIX has. They are taken to keep no shift state, which
// holds for single-byte, EUC, Shift JIS, Big5 and UTF-8 locales.
#include "multibyte.h"
#include "compat.h"
#include "current-locale.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof((mbstate_t *)0)->__bytes >= MAX_CHARACTER_BYTES, "a whole character fits");

static size_t invalid(mbstate_t *state) {
  state->__count = 0;
  return (size_t)xtc_fail(EILSEQ);
}

size_t __xtc_mbrtowc(wchar_t *wide, const char *bytes, size_t count, mbstate_t *state) {
  wchar_t ignored;
  if (!wide)
    wide = &ignored;
  if (count && !state->__count && ((unsigned char)*bytes < 0x80 || __xtc_uses_c_locale())) {
    *wide = (unsigned char)*bytes;
    return *bytes != 0;
  }

  // mbtowc cannot tell a bad sequence from a short one, so offer it a byte more each time.
  int saved = __xtc_errno();
  for (size_t used = 1; used <= count; used++) {
    char byte = bytes[used - 1];
    if (!byte || state->__count >= MAX_CHARACTER_BYTES)
      return invalid(state);
    state->__bytes[state->__count++] = byte;
    int length = mbtowc(wide, state->__bytes, state->__count);
    __xtc_set_errno(saved);
    if (length > 0) {
      state->__count = 0;
      return used;
    }
    if (state->__count >= (size_t)MB_CUR_MAX)
      return invalid(state);
  }
  return INCOMPLETE;
}

size_t __xtc_wcrtomb(char *bytes, wchar_t wide, mbstate_t *state) {
  bool c_locale = (wide & ~0x7f) && __xtc_uses_c_locale();
  if (!(wide & (c_locale ? ~0xff : ~0x7f))) {
    *bytes = (char)wide;
    return 1;
  }
  int length = c_locale ? -1 : wctomb(bytes, wide);
  return length < 0 ? invalid(state) : (size_t)length;
}
