// Regular expressions and the patterns of file names. The matching itself is glibc's.
#include <alloca.h>
#include <fnmatch.h>
#include <glob.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "translate.h"

/// To SGI's fnmatch, an unclosed bracket is an error, and a last backslash stands for itself.
SERVE(int, fnmatch, const char *given, const char *name, int flags) {
  static constexpr Constant known[] = {BOTH(FNM_PATHNAME), BOTH(FNM_PERIOD), BOTH(FNM_NOESCAPE)};
  char *pattern = strcpy(static_cast<char *>(alloca(strlen(given) + 2)), given);
  for (char *next = pattern; *next; next++) {
    if (*next == '\\' && !(flags & irix_FNM_NOESCAPE)) {
      if (!*++next)
        strcpy(next, "\\");
    } else if (*next == '[') {
      next += 1 + (next[1] == '!');
      if (!*next || !(next = strchr(next + 1, ']')))
        return -2;
    }
  }
  return fnmatch(pattern, name, hostFlags(known, flags)) == 0 ? 0 : irix_FNM_NOMATCH;
}

ASSERT_SAME(REG_NOTBOL);
ASSERT_SAME(REG_NOTEOL);
ASSERT_SAME(REG_NOMATCH);
ASSERT_SAME(REG_BADRPT);

struct Expression : regex_t {
  bool reportsMatches;
};

static Expression *compiled(const irix_regex_t *irix) {
  return static_cast<Expression *>(irix->irix___reserved[0]);
}

SERVE(int, regcomp, irix_regex_t *irix, const char *pattern, int flags) {
  static constexpr Constant known[] = {BOTH(REG_EXTENDED), BOTH(REG_ICASE), BOTH(REG_NOSUB),
                                       BOTH(REG_NEWLINE)};
  auto *host = static_cast<Expression *>(malloc(sizeof(Expression)));
  if (int error = regcomp(host, pattern, hostFlags(known, flags))) {
    free(host);
    return error <= REG_BADRPT ? error : irix_REG_BADPAT;
  }
  host->reportsMatches = !(flags & irix_REG_NOSUB);
  irix->irix_re_nsub = host->re_nsub;
  irix->irix___reserved[0] = host;
  return 0;
}

SERVE(int, regexec, const irix_regex_t *irix, const char *text, size_t count,
      irix_regmatch_t *matches, int flags) {
  count = compiled(irix)->reportsMatches ? count : 0;
  auto *host = static_cast<regmatch_t *>(alloca(count * sizeof(regmatch_t)));
  int error = regexec(compiled(irix), text, count, host, flags & (REG_NOTBOL | REG_NOTEOL));
  for (size_t i = 0; !error && i < count; i++)
    matches[i] = {host[i].rm_so, host[i].rm_eo};
  return error;
}

SERVE(size_t, regerror, int error, const irix_regex_t *, char *text, size_t room) {
  return regerror(error >= 0 && error <= REG_BADRPT ? error : REG_BADPAT, nullptr, text, room);
}

SERVE(void, regfree, irix_regex_t *irix) {
  regfree(compiled(irix));
  free(compiled(irix));
  irix->irix___reserved[0] = nullptr;
}

static glob_t hostPaths(const irix_glob_t &irix) {
  glob_t host{};
  TO_HOST(gl_pathc), TO_HOST(gl_pathv), TO_HOST(gl_offs);
  return host;
}

SERVE(int, glob, const char *pattern, int flags, int (*onError)(const char *, int),
      irix_glob_t *found) {
  static constexpr Constant known[] = {BOTH(GLOB_APPEND),   BOTH(GLOB_DOOFFS),  BOTH(GLOB_ERR),
                                       BOTH(GLOB_MARK),     BOTH(GLOB_NOCHECK), BOTH(GLOB_NOSORT),
                                       BOTH(GLOB_NOESCAPE), BOTH(GLOB_BRACE)};
  static constexpr Constant errors[] = {
      {0, 0}, BOTH(GLOB_NOMATCH), BOTH(GLOB_ABORTED), BOTH(GLOB_NOSPACE)};
  static thread_local decltype(onError) handler;
  handler = onError;
  auto report = [](const char *path, int error) {
    return handler ? handler(path, toIrixError(error)) : 0;
  };
  irix_glob_t &irix = *found;
  glob_t host = hostPaths(irix);
  int error = glob(pattern, hostFlags(known, flags), report, &host);
  TO_IRIX(gl_pathc), TO_IRIX(gl_pathv), TO_IRIX(gl_offs);
  // Only a plain name that is absent is an error to SGI's glob.
  return error == GLOB_NOMATCH && strpbrk(pattern, "*?[") ? 0 : irixValue(errors, error);
}

SERVE(void, globfree, irix_glob_t *found) {
  glob_t host = hostPaths(*found);
  globfree(&host);
  found->irix_gl_pathv = nullptr;
}
