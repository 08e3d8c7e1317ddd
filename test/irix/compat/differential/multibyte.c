// Valid UTF-8, cut at random places.
#include "random.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <uchar.h>
#include <wchar.h>

void multibyte_case(void) {
  static const wchar_t characters[] = {'a', 'Z', 0xe9, 0x3a9, 0x20ac, 0x1f600};
  if (!setlocale(LC_CTYPE, "C.UTF-8"))
    abort();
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
