#include "compat.h"
#include "current-locale.h"
#include "regions.h"

#include <limits.h>
#include <stddef.h>

XTC_LIBC(localeconv);

#define FOUR_UNSET CHAR_MAX, CHAR_MAX, CHAR_MAX, CHAR_MAX

enum {
  C99_RULES = offsetof(struct lconv, int_p_cs_precedes),
  RULES = offsetof(struct lconv, p_cs_precedes)
};

static void set_numbers(struct lconv *all, int region) {
  all->decimal_point = __xtc_number_field(region, DECIMAL_POINT);
  all->thousands_sep = __xtc_number_field(region, THOUSANDS);
  all->grouping = __xtc_number_field(region, GROUPING);
}

static void set_money(struct lconv *all, int region) {
  all->mon_decimal_point = __xtc_number_field(region, MONEY_DECIMAL_POINT);
  all->mon_thousands_sep = __xtc_number_field(region, MONEY_THOUSANDS);
  all->mon_grouping = __xtc_number_field(region, MONEY_GROUPING);
  all->int_curr_symbol = __xtc_number_field(region, CURRENCY_CODE);
  all->currency_symbol = __xtc_number_field(region, CURRENCY_SIGN);
  all->positive_sign = "";
  all->negative_sign = "-";
  const char *rules = __xtc_number_field(region, MONEY_RULES);
  all->frac_digits = all->int_frac_digits = rules[0] - '0';
  all->p_cs_precedes = all->n_cs_precedes = rules[1] - '0';
  all->p_sep_by_space = all->n_sep_by_space = rules[2] - '0';
  all->p_sign_posn = all->n_sign_posn = 1;
}

// The region of a category, if this copy of the library has it.
static int known_region(int category) {
  int region = region_of(__xtc_conventions(category), category);
  return __xtc_number_field(region, DECIMAL_POINT) ? region : 0;
}

XTC_API struct lconv *localeconv(void) {
  static struct lconv shown,
      plain = {".", "", "",         "",         "",         "",       "",      "",
               "",  "", FOUR_UNSET, FOUR_UNSET, FOUR_UNSET, CHAR_MAX, CHAR_MAX};
  int numbers = known_region(LC_NUMERIC), money = known_region(LC_MONETARY);
  if (__xtc_thread_locale() && !numbers && !money)
    return &plain;
  struct lconv all = plain;
  if (!__xtc_thread_locale())
    memcpy(&all, libc_localeconv(), C99_RULES);
  if (numbers)
    set_numbers(&all, numbers);
  if (money)
    set_money(&all, money);
  // One set of rules for the place of a currency's sign serves for C99's second set too.
  memcpy((char *)&all + C99_RULES, (char *)&all + RULES, C99_RULES - RULES);
  if (money)
    all.int_p_sep_by_space = all.int_n_sep_by_space = 1;
  return shown = all, &shown;
}
