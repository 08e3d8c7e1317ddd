// Wide characters in streams. In its own locales, libc converts them itself.
#include "compat.h"
#include "current-locale.h"
#include "multibyte.h"

#include <errno.h>
#include <stdio.h>

XTC_LIBC(fgetwc);
XTC_LIBC(fputwc);
XTC_LIBC(ungetwc);

static wint_t read_character(FILE *file) {
  mbstate_t state = {0};
  for (int count = 0;; count++) {
    int c = getc(file);
    if (c == EOF)
      return count ? xtc_fail(EILSEQ) : WEOF;
    wchar_t wide;
    size_t length = __xtc_mbrtowc(&wide, &(char){c}, 1, &state);
    // The byte that ends a broken character may start a whole one.
    if (length == INVALID && count)
      ungetc(c, file);
    if (length != INCOMPLETE)
      return length == INVALID ? WEOF : wide;
  }
}

XTC_API wint_t fgetwc(FILE *file) {
  if (!__xtc_characters())
    return libc_fgetwc(file);
  flockfile(file);
  wint_t c = read_character(file);
  funlockfile(file);
  return c;
}

XTC_API wint_t fputwc(wchar_t c, FILE *file) {
  if (!__xtc_characters())
    return libc_fputwc(c, file);
  char bytes[MAX_CHARACTER_BYTES];
  size_t length = __xtc_wcrtomb(bytes, c, &(mbstate_t){0});
  return length != INVALID && fwrite(bytes, 1, length, file) == length ? c : WEOF;
}

XTC_API wint_t ungetwc(wint_t c, FILE *file) {
  if (c == WEOF || !__xtc_characters())
    return libc_ungetwc(c, file);
  char bytes[MAX_CHARACTER_BYTES];
  size_t length = __xtc_wcrtomb(bytes, c, &(mbstate_t){0});
  while (length != INVALID && length && ungetc((unsigned char)bytes[length - 1], file) != EOF)
    length--;
  return length ? WEOF : c;
}

XTC_API wint_t getwc(FILE *file) { return fgetwc(file); }
XTC_API wint_t getwchar(void) { return fgetwc(stdin); }
XTC_API wint_t putwc(wchar_t c, FILE *file) { return fputwc(c, file); }
XTC_API wint_t putwchar(wchar_t c) { return fputwc(c, stdout); }

XTC_API wchar_t *fgetws(wchar_t *line, int room, FILE *file) {
  int count = 0;
  wint_t c = 0;
  flockfile(file);
  while (count + 1 < room && c != '\n' && (c = fgetwc(file)) != WEOF)
    line[count++] = c;
  bool failed = room < 1 || (c == WEOF && (!count || !feof(file)));
  funlockfile(file);
  return failed ? NULL : (line[count] = 0, line);
}

XTC_API int fputws(const wchar_t *string, FILE *file) {
  flockfile(file);
  while (*string && fputwc(*string, file) != WEOF)
    string++;
  funlockfile(file);
  return *string ? EOF : 0;
}
