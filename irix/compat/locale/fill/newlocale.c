#include "compat.h"

#include <errno.h>
#include <locale.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

// The only locale object. A constant, so that every object's copy of this file agrees on it.
#define C_LOCALE ((locale_t)1)

static bool is_c(const char *name) { return !strcmp(name, "C") || !strcmp(name, "POSIX"); }

static bool is_c_in_environment(const char *category) {
  const char *variables[] = {"LC_ALL", category, "LANG"};
  for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
    const char *name = getenv(variables[i]);
    if (name && *name)
      return is_c(name);
  }
  return true;
}

static locale_t fail(int error) {
  __xtc_set_errno(error);
  return NULL;
}

XTC_API locale_t newlocale(int mask, const char *name, locale_t base) {
  // In the order of the LC_*_MASK bits.
  static const char categories[][12] = {"LC_CTYPE",   "LC_NUMERIC",  "LC_TIME",
                                        "LC_COLLATE", "LC_MONETARY", "LC_MESSAGES"};
  (void)base; // it can only be "C"
  if (!name || mask & ~LC_ALL_MASK)
    return fail(EINVAL);
  for (int i = 0; mask >> i; i++)
    if (mask >> i & 1 && !(*name ? is_c(name) : is_c_in_environment(categories[i])))
      return fail(ENOENT);
  return C_LOCALE;
}

XTC_API locale_t duplocale(locale_t locale) {
  return locale != LC_GLOBAL_LOCALE || is_c(setlocale(LC_ALL, NULL)) ? C_LOCALE : fail(ENOENT);
}

XTC_API void freelocale(locale_t locale) { (void)locale; }
