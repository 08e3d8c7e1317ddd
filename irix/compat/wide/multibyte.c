// UTF-8, and libc's own encodings. Those are reached through mbtowc and wctomb, which every IRIX
// has. They are taken to keep no shift state, which holds for single-byte, EUC, Shift JIS and Big5
// locales.
#define __XTC_KEEP_MB_CUR_MAX
#include "multibyte.h"
#include "compat.h"
#include "current-locale.h"

#include <errno.h>
#include <stdlib.h>

XTC_LIBC(mbtowc);
XTC_LIBC(wctomb);

_Static_assert(sizeof((mbstate_t *)0)->__bytes >= MAX_CHARACTER_BYTES, "a whole character fits");

static size_t invalid(mbstate_t *state) {
  state->__count = 0;
  return (size_t)xtc_fail(EILSEQ);
}

static bool is_code(unsigned c) { return c <= 0x10ffff && c >> 11 != 0xd800 >> 11; }

// As the next function, gives 1 for a whole character, 0 for the start of one, and -1 for neither.
static int decode_utf8(wchar_t *wide, const unsigned char *bytes, unsigned count) {
  if (*bytes < 0xc2 || *bytes > 0xf4)
    return -1;
  unsigned length = *bytes < 0xe0 ? 2 : *bytes < 0xf0 ? 3 : 4, c = *bytes & 0x7f >> length;
  for (unsigned i = 1; i < length; i++) {
    if (i < count && bytes[i] >> 6 != 2)
      return -1;
    c = c << 6 | (i < count ? bytes[i] & 0x3f : 0);
  }
  // Two bytes are enough to show a form that is too long, or a code that is none.
  if (count > 1 && (!is_code(c) || (length > 2 && c < (length == 3 ? 0x800 : 0x10000))))
    return -1;
  return count == length && (*wide = c);
}

// mbtowc cannot tell a bad sequence from a short one.
static int decode_with_libc(wchar_t *wide, const unsigned char *bytes, unsigned count) {
  int saved = __xtc_errno(), length = libc_mbtowc(wide, (const char *)bytes, count);
  __xtc_set_errno(saved);
  return length > 0 ? 1 : count < (size_t)MB_CUR_MAX && count < MAX_CHARACTER_BYTES ? 0 : -1;
}

size_t __xtc_mbrtowc(wchar_t *wide, const char *bytes, size_t count, mbstate_t *state) {
  wchar_t ignored;
  if (!wide)
    wide = &ignored;
  bool is_ascii = count && !state->__count && (unsigned char)*bytes < 0x80;
  locale_t locale = is_ascii ? C_LOCALE : __xtc_characters();
  if (count && locale == C_LOCALE)
    return (*wide = (unsigned char)*bytes) != 0;
  for (size_t used = 1; used <= count; used++) {
    if (!bytes[used - 1] || state->__count >= MAX_CHARACTER_BYTES)
      return invalid(state);
    state->__bytes[state->__count++] = bytes[used - 1];
    int verdict = (locale ? decode_utf8 : decode_with_libc)(
        wide, (const unsigned char *)state->__bytes, state->__count);
    if (verdict)
      return state->__count = 0, verdict < 0 ? invalid(state) : used;
  }
  return INCOMPLETE;
}

size_t __xtc_wcrtomb(char *bytes, wchar_t wide, mbstate_t *state) {
  unsigned c = wide;
  locale_t locale = c < 0x80 ? C_LOCALE : __xtc_characters();
  if (locale == C_LOCALE)
    return c > 0xff ? invalid(state) : (*bytes = c, 1);
  int length = !locale       ? libc_wctomb(bytes, wide)
               : !is_code(c) ? -1
                             : 2 + (c > 0x7ff) + (c > 0xffff);
  if (length < 0)
    return invalid(state);
  for (int i = length - 1; locale && i >= 0; i--, c >>= 6)
    bytes[i] = i ? 0x80 | (c & 0x3f) : 0xff00 >> length | c;
  return length;
}
