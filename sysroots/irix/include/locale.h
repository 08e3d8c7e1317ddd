/* The process's locale. IRIX has no locale_t. */
#ifndef __IRIX_LOCALE_H
#define __IRIX_LOCALE_H

#include <internal/base.h>

/* measured */
#define LC_CTYPE 0
#define LC_NUMERIC 1
#define LC_TIME 2
#define LC_COLLATE 3
#define LC_MONETARY 4
#define LC_MESSAGES 5
#define LC_ALL 6

/* measured; sourced (gnulib, mogrix) for n32 and n64. C99's int_p_* and int_n_* are missing. */
struct lconv {
  char *decimal_point;
  char *thousands_sep;
  char *grouping;
  char *int_curr_symbol;
  char *currency_symbol;
  char *mon_decimal_point;
  char *mon_thousands_sep;
  char *mon_grouping;
  char *positive_sign;
  char *negative_sign;
  char int_frac_digits;
  char frac_digits;
  char p_cs_precedes;
  char p_sep_by_space;
  char n_cs_precedes;
  char n_sep_by_space;
  char p_sign_posn;
  char n_sign_posn;
};

__IRIX_BEGIN_C

struct lconv *localeconv(void);
char *setlocale(int, const char *);

__IRIX_END_C

#endif
