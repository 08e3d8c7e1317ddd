#include "current-locale.h"
#include "process.h"
#include "regions.h"

#include <stddef.h>

// Absent unless something in the process can call it.
#pragma weak uselocale

struct lconv *libc_localeconv(void) __asm__("localeconv");

locale_t __xtc_thread_locale(void) {
  locale_t locale = uselocale ? uselocale(NULL) : LC_GLOBAL_LOCALE;
  return locale != LC_GLOBAL_LOCALE ? locale : NULL;
}

locale_t __xtc_characters(void) {
  locale_t locale = __xtc_thread_locale();
  return (locale ? has_utf8(locale) : PROCESS.is_utf8) ? UTF8_LOCALE : locale ? C_LOCALE : NULL;
}

locale_t __xtc_conventions(int category) {
  return __xtc_thread_locale() ?: region_of(PROCESS.regions, category) ? PROCESS.regions : NULL;
}

int __xtc_radix(void) {
  locale_t locale = __xtc_conventions(LC_NUMERIC);
  return locale ? radix_of(locale) : (unsigned char)*libc_localeconv()->decimal_point;
}
