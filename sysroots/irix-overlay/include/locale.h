#ifndef __XTC_LOCALE_H
#define __XTC_LOCALE_H

#include <xtc/prelude.h>

#pragma push_macro("lconv")
#define lconv __irix_lconv
#pragma push_macro("setlocale")
#pragma push_macro("localeconv")
#define setlocale __irix_setlocale
#define localeconv __irix_localeconv
#include_next <locale.h>
#pragma pop_macro("lconv")
#pragma pop_macro("setlocale")
#pragma pop_macro("localeconv")

/* IRIX's, with C99's six members after it. */
struct lconv {
  char *decimal_point, *thousands_sep, *grouping, *int_curr_symbol, *currency_symbol;
  char *mon_decimal_point, *mon_thousands_sep, *mon_grouping, *positive_sign, *negative_sign;
  char int_frac_digits, frac_digits;
  char p_cs_precedes, p_sep_by_space, n_cs_precedes, n_sep_by_space, p_sign_posn, n_sign_posn;
  char int_p_cs_precedes, int_p_sep_by_space, int_n_cs_precedes, int_n_sep_by_space;
  char int_p_sign_posn, int_n_sign_posn;
};

__XTC_BEGIN_C
struct lconv *localeconv(void) __XTC_WRAPPED(localeconv);
char *setlocale(int, const char *) __XTC_WRAPPED(setlocale);
__XTC_END_C

#if __XTC_EXTENSIONS
#include <xlocale.h>
#endif

#endif
