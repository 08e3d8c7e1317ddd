#include "compat.h"
#include "current-locale.h"
#include "regions.h"

#include <errno.h>
#include <locale.h>
#include <string.h>

static bool is_known(const char *name) {
  return !strcmp(name, "C") || !strcmp(name, "POSIX") || __xtc_names_utf8(name);
}

static locale_t fail(int error) {
  __xtc_set_errno(error);
  return NULL;
}

static locale_t with_characters(locale_t locale, locale_t characters) {
  return (locale_t)(((uintptr_t)locale & ~((uintptr_t)C_LOCALE | (uintptr_t)UTF8_LOCALE)) |
                    (uintptr_t)characters);
}

XTC_API locale_t newlocale(int mask, const char *name, locale_t base) {
  if (!name || mask & ~LC_ALL_MASK)
    return fail(EINVAL);
  locale_t locale = base ?: C_LOCALE;
  for (int place = 0; place < CATEGORIES; place++) {
    const char *part = *name ? name : __xtc_locale_in_environment(place);
    if (mask >> place & 1 && !is_known(part))
      return fail(ENOENT);
    if (mask & 1 << place & LC_CTYPE_MASK)
      locale = with_characters(locale, __xtc_names_utf8(part) ? UTF8_LOCALE : C_LOCALE);
    else if (mask >> place & 1)
      locale = __xtc_with_region(locale, place, part);
  }
  return locale;
}

XTC_API locale_t duplocale(locale_t locale) {
  if (locale != LC_GLOBAL_LOCALE)
    return locale;
  locale = C_LOCALE;
  for (int category = 0; locale && category < CATEGORIES; category++)
    locale = newlocale(1 << category, setlocale(category, NULL), locale);
  return locale;
}

XTC_API void freelocale(locale_t locale) { (void)locale; }
