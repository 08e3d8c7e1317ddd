// Valid UTF-8, cut at random places.
#include "random.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <uchar.h>
#include <wchar.h>

#ifdef __sgi
// No IRIX host within reach has a UTF-8 locale, so these stand in for libc's two converters.
int wctomb(char *bytes, wchar_t c) {
  int length = c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0x10000 ? 3 : 4;
  for (int i = length; --i; c >>= 6)
    bytes[i] = (char)(0x80 | (c & 0x3f));
  bytes[0] = (char)(length == 1 ? c : 0xff00 >> length | c);
  return length;
}

int mbtowc(wchar_t *c, const char *bytes, size_t count) {
  size_t length = *bytes < 0xe0 ? 2 : *bytes < 0xf0 ? 3 : 4;
  if (count < length)
    return -1;
  *c = *bytes & 0x7f >> length;
  for (size_t i = 1; i < length; i++)
    *c = *c << 6 | (bytes[i] & 0x3f);
  return (int)length;
}

// This byte is MB_CUR_MAX.
static void use_utf8(void) { __ctype[520] = 4; }
#else
static void use_utf8(void) {
  if (!setlocale(LC_CTYPE, "C.UTF-8"))
    abort();
}
#endif

void multibyte_case(void) {
  static const wchar_t characters[] = {'a', 'Z', 0xe9, 0x3a9, 0x20ac, 0x1f600};
  use_utf8();
  wchar_t wide[8] = {0}, back[8] = {0};
  for (int i = below(7); i--;)
    wide[i] = PICK(characters);

  char bytes[32] = "";
  mbstate_t state = {0};
  const wchar_t *from = wide;
  size_t count = 1 + below(8), room = 1 + below(20);
  size_t length = wcsnrtombs(bytes, &from, count, room, &state);
  printf("%zu %td [%s]", length, from ? from - wide : -1, bytes);

  from = wide;
  length = wcsrtombs(bytes, &from, sizeof bytes, &state);
  const char *rest = bytes;
  printf(" %zu", mbsrtowcs(NULL, &rest, 0, &state));
  for (wchar_t *to = back; rest;) {
    to += mbsnrtowcs(to, &rest, 1 + below(5), back + 8 - to, &state);
    printf(" %td/%td/%d", to - back, rest ? rest - bytes : -1, !!mbsinit(&state));
  }
  printf(" [%ls] [%9.*ls]", back, below(12), back);

  mbstate_t encoding = {0};
  for (size_t at = 0; at < length || !mbsinit(&state);) {
    char16_t half;
    char encoded[16];
    int used = (int)mbrtoc16(&half, bytes + at, length - at, &state);
    printf(" %d:%x:%d", used, half, (int)c16rtomb(encoded, half, &encoding));
    at += used > 0 ? used : 0;
  }
  putchar('\n');
}
