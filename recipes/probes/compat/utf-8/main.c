#include <dlfcn.h>
#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

int main(void) {
  printf("bytes %d %s\n", (int)MB_CUR_MAX, setlocale(LC_ALL, "en_US.NONE") ? "set" : "refused");
  setenv("LC_ALL", "de_DE.UTF-8", 1);
  printf("%s", setlocale(LC_ALL, ""));
  printf(" %s %d\n", nl_langinfo(CODESET), (int)MB_CUR_MAX);
  void *plugin = dlopen("libplugin.so", RTLD_NOW | RTLD_GLOBAL);
  int (*length)(const char *) = (int (*)(const char *))dlsym(RTLD_DEFAULT, "length");
  printf("plugin %d\n", plugin && length ? length("€") : -1);

  wchar_t wide[8];
  char bytes[16];
  printf("widened %d", (int)mbstowcs(wide, "aé€😀", 8));
  printf(", narrowed %d, %ls, width %d\n", (int)wcstombs(bytes, wide, sizeof bytes), wide,
         wcswidth(wide, 8));
  const char *broken[] = {"\xc0\x80",         "\xe0\x80\x80", "\xed\xa0\x80",
                          "\xf4\x90\x80\x80", "\x80",         "\xe2\x82"};
  for (int i = 0; i < 6; i++)
    printf("%d ", (int)mbrlen(broken[i], strlen(broken[i]), &(mbstate_t){0}));
  printf("%d %d\n", wctomb(bytes, 0xd800), mbtowc(wide, "é", 2));
  printf("%lc %lc %d%d%d%d%d%d %d %d\n", towupper(L'ж'), towlower(L'É'), !!iswalpha(L'中'),
         !!iswpunct(L'€'), !!iswspace(0x3000), !!iswblank(0xa0), !!iswctype(L'ß', wctype("lower")),
         !!iswprint(0x378), wcwidth(0x301),
         wcscoll(L"é", L"中") < 0 && !wcscasecmp(L"É", L"é") && !wcsncasecmp(L"Éa", L"éb", 1));
  printf("copied %d %d\n", (int)(wcpcpy(wide, L"ab") - wide),
         (int)(wcpncpy(wide, L"abc", 2) - wide));

  FILE *file = tmpfile();
  fputws(L"€中\n", file);
  printf("wrote %ld", ftell(file));
  rewind(file);
  ungetwc(fgetwc(file), file);
  printf(", read %ls", fgetws(wide, 8, file));

  setlocale(LC_TIME, "C");
  char *mixed = strdup(setlocale(LC_ALL, NULL));
  setlocale(LC_ALL, "C");
  printf("back %d", length("€"));
  setlocale(LC_ALL, mixed);
  printf(", restored %s", setlocale(LC_TIME, NULL));
  printf(" %d\n", length("€"));

  setlocale(LC_ALL, "C");
  locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL);
  printf("object %s %d %d %lx %s\n", nl_langinfo_l(CODESET, utf8),
         iswctype_l(L'é', wctype_l("alpha", utf8), utf8),
         wcscasecmp_l(L"É", L"é", utf8) || wcsncasecmp_l(L"É", L"é", 1, utf8),
         (long)towctrans_l(L'é', wctrans_l("toupper", utf8), utf8), strerror_l(EPERM, utf8));
  uselocale(utf8);
  printf("used %d %s\n", length("€"), nl_langinfo(MON_12));
  printf("long double %d\n",
         sizeof(long double) == sizeof(double) || strtold_l("0.1", NULL, utf8) != 0.1);
  return 0;
}
