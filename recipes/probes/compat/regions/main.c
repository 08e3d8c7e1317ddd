#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <wchar.h>

static const struct tm day = {
    .tm_year = 95, .tm_mon = 2, .tm_mday = 31, .tm_wday = 5, .tm_hour = 13};

static void show(void) {
  char text[99];
  wchar_t wide[99];
  const struct lconv *rules = localeconv();
  strftime(text, sizeof text, "%A %B %x", &day);
  wcsftime(wide, 99, L"%B", &day);
  printf("%.1f %.0f [%s] [%s] %d | %s | %s %ls\n", 2.5, strtod("7,9", NULL), nl_langinfo(THOUSEP),
         rules->currency_symbol, rules->frac_digits == 2, text, nl_langinfo(MON_3), wide);
}

int main(void) {
  static const char *names[] = {"de_DE.UTF-8", "en_US.utf8", "ja_JP.UTF-8", "zz_ZZ.UTF-8", "C"};
  for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
    setlocale(LC_ALL, names[i]);
    show();
  }
  setlocale(LC_ALL, "de_DE.UTF-8");
  setlocale(LC_NUMERIC, "C");
  show();
  locale_t french = newlocale(LC_ALL_MASK, "fr_FR.UTF-8", NULL);
  uselocale(newlocale(LC_NUMERIC_MASK, "it_IT.UTF-8", french));
  show();
  wchar_t wide[20];
  swprintf(wide, 20, L"%'d", -1000);
  printf("[%'12d] [%'.1f] [%'g] [%'x] [%'u] [%ls]\n", 1234567, 1e6, 123456., 0x12345, 999u, wide);
  return 0;
}
