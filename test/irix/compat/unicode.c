// Prints the classes, width and cases of every character that the C.UTF-8 locale knows.
#define _XOPEN_SOURCE 700
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <wctype.h>

int main(void) {
  static int (*const classes[])(wint_t) = {iswalnum, iswalpha, iswblank, iswcntrl,
                                           iswdigit, iswgraph, iswlower, iswprint,
                                           iswpunct, iswspace, iswupper, iswxdigit};
  if (!setlocale(LC_ALL, "C.UTF-8"))
    return 1;
  // The planes beyond have tags, selectors and private characters, so a few of each will do.
  for (wchar_t c = 0; c <= 0x10ffff; c += c < 0x32400 ? 1 : 251) {
    if (!iswprint(c) && !iswcntrl(c))
      continue;
    int bits = 0;
    for (int i = 0; i < 12; i++)
      bits |= !!classes[i](c) << i;
    char bytes[8] = "";
    wchar_t back = -1;
    mbtowc(&back, bytes, wctomb(bytes, c));
    printf("%x %x %d %x %x %x\n", (int)c, bits, wcwidth(c), (int)towlower(c), (int)towupper(c),
           back == c ? (unsigned char)*bytes : -1);
  }
}
