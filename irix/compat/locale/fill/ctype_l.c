// The "C" locale's answers, whatever setlocale has chosen. No IRIX has any of these.
#include "compat.h"
#include "text.h"

#include <locale.h>
#include <wctype.h>

static bool is_lower(int c) { return c >= 'a' && c <= 'z'; }
static bool is_alnum(int c) { return is_lower(to_lower(c)) || is_digit(c); }
static bool is_graph(int c) { return c > ' ' && c < 0x7f; }

#define DEFINE(type, name, value)                                                                  \
  XTC_API type name {                                                                              \
    (void)locale;                                                                                  \
    return value;                                                                                  \
  }

#define CLASS(name, test)                                                                          \
  DEFINE(int, is##name##_l(int c, locale_t locale), test)                                          \
  DEFINE(int, isw##name##_l(wint_t c, locale_t locale), test)

#define MAPPING(name, value)                                                                       \
  DEFINE(int, to##name##_l(int c, locale_t locale), value)                                         \
  DEFINE(wint_t, tow##name##_l(wint_t c, locale_t locale), value)

CLASS(alnum, is_alnum(c))
CLASS(alpha, is_lower(to_lower(c)))
CLASS(blank, c == ' ' || c == '\t')
CLASS(cntrl, (c >= 0 && c < ' ') || c == 0x7f)
CLASS(digit, is_digit(c))
CLASS(graph, is_graph(c))
CLASS(lower, is_lower(c))
CLASS(print, is_graph(c) || c == ' ')
CLASS(punct, is_graph(c) && !is_alnum(c))
CLASS(space, is_space(c))
CLASS(upper, is_upper(c))
CLASS(xdigit, is_digit(c) || (to_lower(c) >= 'a' && to_lower(c) <= 'f'))
MAPPING(lower, to_lower(c))
MAPPING(upper, is_lower(c) ? c - 'a' + 'A' : c)
