#include <stdarg.h>
#include <stdio.h>
#include <time.h>
#include <uchar.h>
#include <wchar.h>
#include <wctype.h>

#define WITH_LIST(last, call)                                                                      \
  va_list list;                                                                                    \
  va_start(list, last);                                                                            \
  int result = call;                                                                               \
  va_end(list);                                                                                    \
  return result

static wchar_t wide[32];
static FILE *file;

static int to_stdout(const wchar_t *f, ...) { WITH_LIST(f, vwprintf(f, list)); }
static int to_file(const wchar_t *f, ...) { WITH_LIST(f, vfwprintf(file, f, list)); }
static int to_text(const wchar_t *f, ...) { WITH_LIST(f, vswprintf(wide, 32, f, list)); }
static int from_stdin(const wchar_t *f, ...) { WITH_LIST(f, vwscanf(f, list)); }
static int from_file(const wchar_t *f, ...) { WITH_LIST(f, vfwscanf(file, f, list)); }
static int from_text(const wchar_t *f, ...) { WITH_LIST(f, vswscanf(wide, f, list)); }

static void convert(void) {
  mbstate_t state = {0};
  char narrow[16] = "";
  wchar_t one;
  size_t used = mbrtowc(&one, "ab", 2, &state);
  wprintf(L"%zu %lc %zu %d; %d %c\n", used, (wint_t)one, mbrlen("c", 1, &state), !!mbsinit(&state),
          btowc(EOF) == WEOF, wctob(L'd'));
  char16_t half;
  char32_t whole;
  mbrtoc16(&half, "e", 1, &state);
  mbrtoc32(&whole, "f", 1, &state);
  c16rtomb(narrow, half, &state);
  c32rtomb(narrow + 1, whole, &state);
  wcrtomb(narrow + 2, L'g', &state);
  wprintf(L"%s\n", narrow);

  const char *bytes = "there and back";
  size_t first = mbsnrtowcs(wide, &bytes, 6, 32, &state);
  size_t second = mbsrtowcs(wide + first, &bytes, 20, &state);
  const wchar_t *characters = wide;
  size_t third = wcsnrtombs(narrow, &characters, 5, 16, &state);
  size_t fourth = wcsrtombs(narrow + third, &characters, 10, &state);
  wprintf(L"%zu %zu %zu %zu %s\n", first, second, third, fourth, narrow);
}

static void strings(void) {
  wmemset(wide, 0, 32);
  wmemcpy(wide, L"a b c", 5);
  wmemmove(wide + 1, wide, 5);
  wprintf(L"%ls %d %d %zu\n", wcsdup(wide), (int)(wmemchr(wide, L'b', 6) - wide),
          wmemcmp(wide, L"ab", 2) < 0, wcsnlen(wide, 4));
  wchar_t *rest;
  for (wchar_t *word = wcstok(wide, L" ", &rest); word; word = wcstok(NULL, L" ", &rest))
    wprintf(L"[%ls]", word);
  wcsftime(wide, 32, L"%F", &(struct tm){.tm_year = 97, .tm_mday = 27});
  to_stdout(L" %lc %d %ls\n", towctrans(L'x', wctrans("toupper")), !!(iswblank)(L' '), wide);
}

static void streams(void) {
  int n[6] = {0};
  file = tmpfile();
  int oriented = fwide(file, 1) > 0;
  fwprintf(file, L"%zu ", (size_t)56);
  to_file(L"%d", 78);
  rewind(file);
  wscanf(L"%d", &n[0]);
  from_stdin(L"%d", &n[1]);
  fwscanf(file, L"%d", &n[2]);
  from_file(L"%d", &n[3]);
  swprintf(wide, 32, L"%d", 90);
  swscanf(wide, L"%d", &n[4]);
  to_text(L"%x", 255);
  from_text(L"%x", &n[5]);
  wprintf(L"%d: %d %d %d %d %d %d\n", oriented, n[0], n[1], n[2], n[3], n[4], n[5]);
}

int main(void) {
  convert();
  strings();
  streams();
}
