// Expanding words, and the messages and sums of money of System V.
#include <ctype.h>
#include <monetary.h>
#include <string.h>
#include <wordexp.h>

#include "translate.h"

static wordexp_t hostWords(const irix_wordexp_t &irix) {
  wordexp_t host{};
  TO_HOST(we_wordc), TO_HOST(we_wordv), TO_HOST(we_offs);
  return host;
}

SERVE(int, wordexp, const char *text, irix_wordexp_t *words, int flags) {
  static constexpr Constant known[] = {BOTH(WRDE_APPEND), BOTH(WRDE_DOOFFS),  BOTH(WRDE_NOCMD),
                                       BOTH(WRDE_REUSE),  BOTH(WRDE_SHOWERR), BOTH(WRDE_UNDEF)};
  static constexpr Constant errors[] = {{0, 0},
                                        BOTH(WRDE_BADCHAR),
                                        BOTH(WRDE_BADVAL),
                                        BOTH(WRDE_CMDSUB),
                                        BOTH(WRDE_NOSPACE),
                                        BOTH(WRDE_SYNTAX)};
  irix_wordexp_t &irix = *words;
  wordexp_t host = hostWords(irix);
  int error = wordexp(text, &host, hostFlags(known, flags));
  TO_IRIX(we_wordc), TO_IRIX(we_wordv), TO_IRIX(we_offs);
  return irixValue(errors, error);
}

SERVE(void, wordfree, irix_wordexp_t *words) {
  wordexp_t host = hostWords(*words);
  wordfree(&host);
  words->irix_we_wordv = nullptr;
}

/// Nothing reaches the console of this machine.
SERVE(int, fmtmsg, long kind, const char *label, int severity, const char *text, const char *action,
      const char *tag) {
  static const char *const severities[] = {"", "HALT: ", "ERROR: ", "WARNING: ", "INFO: "};
  if (severity < 0 || severity > irix_MM_INFO)
    return irix_MM_NOTOK;
  if (!(kind & irix_MM_PRINT))
    return irix_MM_OK;
  fprintf(stderr, "%s%s%s%s\n", label ?: "", label ? ": " : "", severities[severity], text ?: "");
  if (action || tag)
    fprintf(stderr, "%s%s  %s\n", action ? "TO FIX: " : "", action ?: "", tag ?: "");
  return irix_MM_OK;
}

/// glibc has no form that takes a va_list, so it is given one conversion at a time.
static int formatMoney(char *text, size_t room, const char *format, va_list arguments) {
  size_t used = 0;
  do {
    size_t length = strcspn(format, "%");
    if (format[length]) {
      length += 1 + strcspn(format + length + 1, "in%");
      length += format[length] != '\0';
    }
    char piece[irix_LINE_MAX];
    snprintf(piece, sizeof piece, "%.*s", int(length), format);
    bool takesValue = strchr(piece, '%') && piece[length - 1] != '%';
    ssize_t count =
        strfmon(text + used, room - used, piece, takesValue ? va_arg(arguments, double) : 0);
    if (count < 0)
      return -1;
    used += count, format += length;
  } while (*format);
  return used;
}

SERVE_VARIADIC(ssize_t, strfmon, char *text, size_t room, const char *format, ...) {
  WITH_ARGUMENTS(format, formatMoney(text, room, format, arguments));
}
