// Beside mbrtowc, since they share the overlay's mbstate_t.
#include "compat.h"
#include "multibyte.h"

#include <errno.h>
#include <uchar.h>

static bool is_high_surrogate(char32_t c) { return c >= 0xd800 && c < 0xdc00; }
static bool is_low_surrogate(char32_t c) { return c >= 0xdc00 && c < 0xe000; }

XTC_API size_t mbrtoc32(char32_t *out, const char *bytes, size_t count, mbstate_t *state) {
  static mbstate_t own;
  wchar_t wide;
  size_t length = mbrtowc(&wide, bytes, count, state ? state : &own);
  if (out && bytes && length < INCOMPLETE)
    *out = wide;
  return length;
}

XTC_API size_t c32rtomb(char *bytes, char32_t c, mbstate_t *state) {
  return wcrtomb(bytes, c, state);
}

XTC_API size_t mbrtoc16(char16_t *out, const char *bytes, size_t count, mbstate_t *state) {
  static mbstate_t own;
  if (!state)
    state = &own;
  char32_t c = state->__surrogate;
  size_t length = (size_t)-3; // the second half of a pair takes no input
  state->__surrogate = 0;
  if (!c && (length = mbrtoc32(&c, bytes, count, state)) >= INCOMPLETE)
    return length;
  if (c > 0xffff) {
    state->__surrogate = 0xdc00 + c % 0x400;
    c = 0xd800 + (c - 0x10000) / 0x400;
  }
  if (out && bytes)
    *out = (char16_t)c;
  return length;
}

XTC_API size_t c16rtomb(char *bytes, char16_t c, mbstate_t *state) {
  static mbstate_t own;
  if (!state)
    state = &own;
  char32_t high = state->__surrogate;
  state->__surrogate = 0;
  if (!bytes)
    return 1;
  if (is_low_surrogate(c) != (high != 0))
    return (size_t)xtc_fail(EILSEQ);
  if (is_high_surrogate(c)) {
    state->__surrogate = c;
    return 0;
  }
  return c32rtomb(bytes, high ? 0x10000 + high % 0x400 * 0x400 + c % 0x400 : c, state);
}
