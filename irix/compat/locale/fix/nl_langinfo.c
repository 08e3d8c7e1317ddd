#include "compat.h"
#include "current-locale.h"
#include "regions.h"

XTC_LIBC(nl_langinfo);

// The strings of the "C" locale, from DAY_1 on.
static const char strings[] =
    "Sunday\0Monday\0Tuesday\0Wednesday\0Thursday\0Friday\0Saturday\0Sun\0Mon\0Tue\0Wed\0Thu\0Fri\0"
    "Sat\0"
    "January\0February\0March\0April\0May\0June\0July\0August\0September\0October\0November\0Decemb"
    "er\0"
    "Jan\0Feb\0Mar\0Apr\0May\0Jun\0Jul\0Aug\0Sep\0Oct\0Nov\0Dec\0.\0\0yes\0no\0\0%a %b %e %H:%M:%S "
    "%Y\0"
    "%m/%d/%y\0%H:%M:%S\0AM\0PM\0ASCII\0%I:%M:%S %p\0\0\0\0\0\0^[yY]\0^[nN]";

_Static_assert(DAY_1 == 1 && CODESET == 49 && NOEXPR == 57, "the items are in that order");

XTC_API char *nl_langinfo_l(nl_item item, locale_t locale) {
  if (item < DAY_1 || item > NOEXPR || (item == CODESET && has_utf8(locale)))
    return item == CODESET ? "UTF-8" : "";
  char *own = item == RADIXCHAR || item == THOUSEP
                  ? __xtc_number_field(region_of(locale, LC_NUMERIC),
                                       item == THOUSEP ? THOUSANDS : DECIMAL_POINT)
                  : __xtc_date_field(region_of(locale, LC_TIME), item);
  return own ?: nth_string(strings, item - DAY_1);
}

XTC_API char *nl_langinfo(nl_item item) {
  bool is_date = item <= ABMON_12 || (item >= D_T_FMT && item <= PM_STR);
  locale_t locale = item == CODESET                        ? __xtc_characters()
                    : item == RADIXCHAR || item == THOUSEP ? __xtc_conventions(LC_NUMERIC)
                    : is_date                              ? __xtc_conventions(LC_TIME)
                                                           : __xtc_thread_locale();
  return locale ? nl_langinfo_l(item, locale) : libc_nl_langinfo(item);
}
