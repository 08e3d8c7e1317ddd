// Conversions to and from wide characters. In the "C" locale each byte is the character of that
// number, so there is never any state.
#include <string.h>

#include "multibyte.h"
#include "serve.h"

size_t widen(wchar_t *wide, const char **text, size_t room) {
  if (!wide)
    return strlen(*text);
  for (size_t count = 0; count < room; count++)
    if (!(wide[count] = *(*text)++)) {
      *text = nullptr;
      return count;
    }
  return room;
}

size_t narrow(char *text, const wchar_t **wide, size_t room) {
  const wchar_t *next = *wide;
  size_t count = 0;
  for (; !text || count < room; count++, next++) {
    if (!isByte(*next)) {
      count = fail<size_t>(EILSEQ);
      break;
    }
    if (text)
      text[count] = *next;
    if (!*next) {
      next = nullptr;
      break;
    }
  }
  if (text)
    *wide = next;
  return count;
}

SERVE(int, mbtowc, wchar_t *wide, const char *text, size_t size) {
  if (!text)
    return 0;
  if (size == 0)
    return -1;
  if (wide)
    *wide = *text;
  return *text != 0;
}

SERVE(int, wctomb, char *text, wchar_t wide) {
  if (!text)
    return 0;
  if (!isByte(wide))
    return fail(EILSEQ);
  *text = wide;
  return 1;
}

SERVE(int, mblen, const char *text, size_t size) { return serve_mbtowc(nullptr, text, size); }
SERVE(size_t, mbstowcs, wchar_t *to, const char *from, size_t n) { return widen(to, &from, n); }
SERVE(size_t, wcstombs, char *to, const wchar_t *from, size_t n) { return narrow(to, &from, n); }
SERVE(int, wctob, long wide) { return isByte(wide) ? wide : irix_EOF; }

/// EOF does not give WEOF.
SERVE(long, btowc, int byte) { return byte & 0xff; }

using State = irix_mbstate_t;

SERVE(int, mbsinit, const State *) { return 1; }

SERVE(size_t, mbrtowc, wchar_t *wide, const char *text, size_t size, State *) {
  return text && size == 0 ? -2 : serve_mbtowc(wide, text, size);
}

SERVE(size_t, mbrlen, const char *text, size_t size, State *state) {
  return serve_mbrtowc(nullptr, text, size, state);
}

SERVE(size_t, wcrtomb, char *text, wchar_t wide, State *) {
  return text ? serve_wctomb(text, wide) : 1;
}

SERVE(size_t, mbsrtowcs, wchar_t *to, const char **from, size_t room, State *) {
  return widen(to, from, room);
}

SERVE(size_t, wcsrtombs, char *to, const wchar_t **from, size_t room, State *) {
  return narrow(to, from, room);
}
