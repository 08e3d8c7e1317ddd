#include <ctype.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <wchar.h>
#include <wctype.h>

// How many of the ASCII characters are in a class, asked both ways.
#define COUNT(class)                                                                               \
  do {                                                                                             \
    int narrow = 0, wide = 0;                                                                      \
    for (int c = 0; c < 128; c++) {                                                                \
      narrow += !!(is##class##_l)(c, locale);                                                      \
      wide += !!(isw##class##_l)(c, locale);                                                       \
    }                                                                                              \
    printf(#class " %d %d\n", narrow, wide);                                                       \
  } while (0)

static void classes(locale_t locale) {
  COUNT(alnum);
  COUNT(alpha);
  COUNT(blank);
  COUNT(cntrl);
  COUNT(digit);
  COUNT(graph);
  COUNT(lower);
  COUNT(print);
  COUNT(punct);
  COUNT(space);
  COUNT(upper);
  COUNT(xdigit);
  printf("%c%c%c%c\n", tolower_l('A', locale), toupper_l('b', locale),
         (int)towlower_l(L'C', locale), (int)towupper_l(L'd', locale));
}

static void texts(locale_t c) {
  char narrow[16];
  wchar_t wide[16];
  printf("%d %d %d %d\n", strcasecmp_l("Ab", "aB", c), strncasecmp_l("Abc", "aBd", 2, c),
         strcoll_l("B", "a", c) < 0, wcscoll_l(L"b", L"a", c) > 0);
  printf("%zu %zu\n", strxfrm_l(narrow, "abc", 16, c), wcsxfrm_l(wide, L"ab", 16, c));
  strftime_l(narrow, 16, "%b", &(struct tm){.tm_mon = 2}, c);
  printf("%s %g %g %Lg\n", narrow, strtod_l("1.5", NULL, c), strtof_l("2.5", NULL, c),
         strtold_l("3.5", NULL, c));
  printf("%ld %lu %lld %llu\n", strtol_l("-1", NULL, 10, c), strtoul_l("f", NULL, 16, c),
         strtoll_l("-5000000000", NULL, 10, c), strtoull_l("5000000000", NULL, 10, c));
}

int main(void) {
  locale_t c = newlocale(LC_ALL_MASK, "C", NULL), copy = duplocale(c);
  printf("unknown refused %d\n", !newlocale(LC_ALL_MASK, "no_SUCH", NULL));
  printf("was global %d\n", uselocale(copy) == LC_GLOBAL_LOCALE);
  printf("was the copy %d\n", uselocale(LC_GLOBAL_LOCALE) == copy);
  freelocale(copy);
  classes(c);
  texts(c);
}
