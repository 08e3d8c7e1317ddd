#include "compat.h"

#include <errno.h>
#include <iconv.h>
#include <langinfo.h>
#include <stdio.h>
#include <string.h>

XTC_LIBC(iconv_open);

// The usual start of a name, and IRIX's for it. gnulib reports most of these.
static const char names[][2][12] = {{"ISO-8859-", "ISO8859-"}, {"ISO8859-", "ISO8859-"},
                                    {"LATIN1", "ISO8859-1"},   {"US-ASCII", "ASCII"},
                                    {"ASCII", "ASCII"},        {"UTF-", "UTF-"},
                                    {"UTF", "UTF-"},           {"UCS-", "UCS-"},
                                    {"KOI8-R", "KOI8"},        {"CP125", "WIN125"},
                                    {"WINDOWS-", "WIN"},       {"CP", "DOS"},
                                    {"GB2312", "eucCN"},       {"EUC-", "euc"},
                                    {"SHIFT_JIS", "sjis"},     {"TIS-", "TIS"}};

enum { ROOM = 64 };

static const char *own_name(const char *name, char *buffer) {
  if (!*name || !strcmp(name, "char"))
    name = nl_langinfo(CODESET);
  if (!strcmp(name, "C"))
    return "ASCII";
  for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
    size_t length = strlen(names[i][0]);
    if (strncasecmp(name, names[i][0], length))
      continue;
    snprintf(buffer, ROOM, "%s%s", names[i][1], name + length);
    // IRIX's forms of Unicode have the machine's order.
    char *order = strstr(buffer, "BE");
    if (*buffer == 'U' && order && !order[2])
      *order = '\0';
    return buffer;
  }
  return name;
}

XTC_API iconv_t iconv_open(const char *to, const char *from) {
  iconv_t conversion = libc_iconv_open(to, from);
  if (conversion != (iconv_t)-1 || __xtc_errno() != EINVAL)
    return conversion;
  return libc_iconv_open(own_name(to, (char[ROOM]){0}), own_name(from, (char[ROOM]){0}));
}
