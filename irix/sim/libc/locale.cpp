// The "C" locale, which is the only one: its strings and its classes of characters.
#include <ctype.h>
#include <langinfo.h>
#include <nl_types.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

#include "translate.h"

static bool isKnown(const char *name, int category) {
  static const char *const variables[] = {"LC_CTYPE",   "LC_NUMERIC",  "LC_TIME",
                                          "LC_COLLATE", "LC_MONETARY", "LC_MESSAGES"};
  const char *const sources[] = {"LC_ALL", variables[category], "LANG"};
  for (const char *variable : sources)
    name = *name ? name : getenv(variable) ?: "";
  return !*name || strcmp(name, "C") == 0 || strcmp(name, "POSIX") == 0;
}

SERVE(const char *, setlocale, int category, const char *name) {
  for (int each = 0; name && each < irix_LC_ALL; each++)
    if ((category == each || category == irix_LC_ALL) && !isKnown(name, each))
      return nullptr;
  return category >= 0 && category <= irix_LC_ALL ? "C" : nullptr;
}

SERVE(irix_lconv *, localeconv) {
  static char point[] = ".", none[] = "";
  constexpr char unset = __SCHAR_MAX__ * 2 + 1;
  static irix_lconv conventions = {point, none,  none,  none,  none,  none,  none,  none,  none,
                                   none,  unset, unset, unset, unset, unset, unset, unset, unset};
  return &conventions;
}

SERVE(const char *, nl_langinfo, int item) {
  static constexpr struct {
    Constant first;
    int count;
  } shared[] = {{BOTH(DAY_1), 7},      {BOTH(ABDAY_1), 7},   {BOTH(MON_1), 12},
                {BOTH(ABMON_1), 12},   {BOTH(RADIXCHAR), 1}, {BOTH(D_FMT), 1},
                {BOTH(T_FMT), 1},      {BOTH(AM_STR), 1},    {BOTH(PM_STR), 1},
                {BOTH(T_FMT_AMPM), 1}, {BOTH(YESEXPR), 1},   {BOTH(NOEXPR), 1}};
  for (auto [first, count] : shared)
    if (item >= first.irix && item < first.irix + count)
      return nl_langinfo(first.host + item - first.irix);
  switch (item) {
  case irix_YESSTR:
    return "yes";
  case irix_NOSTR:
    return "no";
  case irix_D_T_FMT:
    return "%a %b %d %H:%M:%S %Y";
  case irix_CODESET:
    return "C";
  default:
    return "";
  }
}

// The catalogues are those that this machine's gencat writes.
SERVE(irix_nl_catd, catopen, const char *name, int flags) {
  return static_cast<irix_nl_catd>(catopen(name, flags));
}
FORWARD(catclose, catgets)
SERVE_ADDRESS(gettxt, +[](const char *, const char *fallback) { return fallback; })

/// One more entry than the characters, for EOF at the front.
static struct {
  unsigned char classes[257], otherCase[257], codesetWidths[6], longestCharacter;
} ctype;
static_assert(sizeof ctype == 521);

[[gnu::constructor]] static void fillCtype() {
  for (int c = 0; c < 256; c++) {
    ctype.classes[c + 1] = (isupper(c) ? irix__ISupper : 0) | (islower(c) ? irix__ISlower : 0) |
                           (isdigit(c) ? irix__ISdigit : 0) | (isspace(c) ? irix__ISspace : 0) |
                           (ispunct(c) ? irix__ISpunct : 0) | (iscntrl(c) ? irix__IScntrl : 0) |
                           (c == ' ' ? irix__ISblank : 0) | (isxdigit(c) ? irix__ISxdigit : 0);
    ctype.otherCase[c + 1] = isupper(c) ? tolower(c) : toupper(c);
  }
  ctype.longestCharacter = 1;
}

SERVE_ADDRESS(__ctype, &ctype)

/// The result is the mask, as on IRIX, and not always 1.
static int classify(long c, unsigned long mask) {
  return c >= 0 && c < 256 ? ctype.classes[c + 1] & mask : 0;
}

#define CLASSES alnum, alpha, cntrl, digit, graph, lower, print, punct, space, upper, xdigit
#define SERVE_CLASS(name)                                                                          \
  SERVE(int, is##name, int c) { return classify(c, irix__IS##name); }                              \
  SERVE(int, isw##name, long c) { return classify(c, irix__IS##name); }
FOR_EACH(SERVE_CLASS, CLASSES)

SERVE(int, iswctype, long c, irix_wctype_t mask) { return classify(c, mask); }

SERVE(irix_wctype_t, wctype, const char *wanted) {
#define MATCH_CLASS(name)                                                                          \
  if (strcmp(wanted, #name) == 0)                                                                  \
    return irix__IS##name;
  FOR_EACH(MATCH_CLASS, CLASSES, blank)
  return 0;
}

#undef isascii
#undef toascii
FORWARD(isascii, isblank, toascii, tolower, toupper, towlower, towupper)
SERVE_AS(_tolower, irix__tolower, tolower)
SERVE_AS(_toupper, irix__toupper, toupper)
