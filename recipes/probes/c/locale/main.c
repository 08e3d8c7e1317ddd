#include <ctype.h>
#include <errno.h>
#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

static int members(int (*is_member)(int)) {
  int count = 0;
  for (int c = EOF; c <= UCHAR_MAX; c++)
    count += is_member(c) != 0;
  return count;
}

static void characters(void) {
  printf("alpha %d, digit %d, xdigit %d, space %d, punct %d, print %d\n", members(isalpha),
         members(isdigit), members(isxdigit), members(isspace), members(ispunct), members(isprint));
  printf("case %c %c %c\n", toupper('q'), tolower('Q'), (char)towupper(L'w'));
  wchar_t wide[8];
  int length = (int)mbstowcs(wide, "a1", 8);
  wctype_t digit = wctype("digit");
  printf("wide length %d %d, digits %d %d, MB_CUR_MAX %d\n", length, (int)wcslen(wide),
         !!iswctype(wide[0], digit), !!iswctype(wide[1], digit), (int)MB_CUR_MAX);
}

static void locale_data(void) {
  printf("locale %s\n", setlocale(LC_ALL, "C"));
  struct lconv *numbers = localeconv();
  printf("point \"%s\", sign \"%s\", unset fields %d %d\n", numbers->decimal_point,
         numbers->negative_sign, numbers->int_frac_digits, numbers->n_sign_posn);
  const nl_item items[] = {DAY_1, ABDAY_7, MON_2, ABMON_12, RADIXCHAR, T_FMT, PM_STR};
  fputs("langinfo", stdout);
  for (size_t i = 0; i < sizeof items / sizeof *items; i++)
    printf(" %s", nl_langinfo(items[i]));
  putchar('\n');
}

static void errors(void) {
  errno = 0;
  long clamped = strtol("99999999999999999999", NULL, 10);
  printf("overflow: clamped %d, errno %d\n", clamped == LONG_MAX, errno);
  FILE *file = fopen("missing", "r");
  printf("missing file: null %d, errno %d\n", file == NULL, errno);
  printf("ENOENT: %s\n", strerror(ENOENT));
  printf("ENOTEMPTY: %s\n", strerror(ENOTEMPTY));
  printf("ETIMEDOUT: %s\n", strerror(ETIMEDOUT));
}

int main(void) {
  characters();
  locale_data();
  errors();
  return 0;
}
