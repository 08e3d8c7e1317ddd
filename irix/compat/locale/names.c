#include "current-locale.h"

#include <stdlib.h>
#include <string.h>

const char *__xtc_locale_in_environment(int place) {
  static const char categories[CATEGORIES][12] = {"LC_CTYPE",   "LC_NUMERIC",  "LC_TIME",
                                                  "LC_COLLATE", "LC_MONETARY", "LC_MESSAGES"};
  const char *variables[] = {"LC_ALL", categories[place], "LANG"};
  for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
    const char *name = getenv(variables[i]);
    if (name && *name)
      return name;
  }
  return "C";
}

bool __xtc_names_utf8(const char *name) {
  size_t language = strcspn(name, "_."), before = strcspn(name, "./");
  bool is_c = !strncmp(name, "C.", 2) || !strncmp(name, "POSIX.", 6);
  if (name[before] != '.' || strchr(name, '/') || (!is_c && (language < 2 || language > 3)))
    return false;
  const char *set = name + before + 1;
  size_t length = strcspn(set, "@");
  return (length == 5 && !strncasecmp_l(set, "UTF-8", 5, C_LOCALE)) ||
         (length == 4 && !strncasecmp_l(set, "UTF8", 4, C_LOCALE));
}
