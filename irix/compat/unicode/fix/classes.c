#include "compat.h"
#include "current-locale.h"
#include "text.h"
#include "unicode.h"

#include <string.h>

#pragma clang diagnostic ignored "-Wunused-parameter" // some classes are the same in every locale

static bool is_hexadecimal(int c) {
  return is_digit(c) || (to_lower(c) >= 'a' && to_lower(c) <= 'f');
}

#define HAS(bits) (__xtc_properties(c, locale) & (bits))

// Every class but the two of spaces, which scanning needs without the tables.
#define EACH_CLASS(X)                                                                              \
  X(alnum, HAS(ALPHA) || is_digit(c))                                                              \
  X(alpha, HAS(ALPHA))                                                                             \
  X(cntrl, HAS(CONTROL))                                                                           \
  X(digit, is_digit(c))                                                                            \
  X(graph, HAS(ALPHA | PUNCT) || is_digit(c))                                                      \
  X(lower, HAS(LOWER))                                                                             \
  X(print, (HAS(ALPHA | PUNCT | SPACE) && !HAS(CONTROL)) || is_digit(c))                           \
  X(punct, HAS(PUNCT))                                                                             \
  X(upper, HAS(UPPER))                                                                             \
  X(xdigit, is_hexadecimal(c))

#define DEFINE(name, test)                                                                         \
  XTC_LIBC(isw##name);                                                                             \
  XTC_API int isw##name##_l(wint_t c, locale_t locale) { return (test) != 0; }                     \
  XTC_API int is##name##_l(int c, locale_t locale) { return isw##name##_l(c, C_LOCALE); }          \
  XTC_API int isw##name(wint_t c) {                                                                \
    locale_t locale = __xtc_characters();                                                          \
    return locale ? isw##name##_l(c, locale) : libc_isw##name(c);                                  \
  }
EACH_CLASS(DEFINE)

XTC_LIBC(wctype);
XTC_LIBC(iswctype);

static const struct {
  char name[8];
  int (*test)(wint_t), (*test_in)(wint_t, locale_t);
} classes[] = {
#define ROW(name, test) {#name, isw##name, isw##name##_l},
    EACH_CLASS(ROW) ROW(blank, ) ROW(space, )};

enum { COUNT = sizeof classes / sizeof *classes };

// Ours are numbered down from the top. libc's, which a locale of its own may add to, are masks.
XTC_API wctype_t wctype_l(const char *name, locale_t locale) {
  for (wctype_t i = 0; i < COUNT; i++)
    if (!strcmp(name, classes[i].name))
      return ~i;
  return 0;
}

XTC_API wctype_t wctype(const char *name) {
  return wctype_l(name, C_LOCALE) ?: __xtc_characters() ? 0 : libc_wctype(name);
}

XTC_API int iswctype_l(wint_t c, wctype_t class, locale_t locale) {
  return ~class < COUNT && classes[~class].test_in(c, locale);
}

XTC_API int iswctype(wint_t c, wctype_t class) {
  return ~class < COUNT ? classes[~class].test(c) : libc_iswctype(c, class);
}
