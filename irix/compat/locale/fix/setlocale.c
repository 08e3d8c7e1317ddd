// Adds the UTF-8 locales. Where the machine lacks one, libc is put in the "C" locale instead. The
// library's own functions handle the characters either way, and the conventions of regions.inc.
#include "compat.h"
#include "current-locale.h"
#include "process.h"
#include "regions.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

XTC_LIBC(setlocale);

_Static_assert(LC_CTYPE == 0 && LC_MESSAGES == CATEGORIES - 1 && LC_ALL == CATEGORIES,
               "a category is its own place");

enum { ROOM = 64 };

struct locale_names {
  char of[CATEGORIES][ROOM]; // Empty where libc's own name is the answer.
  char all[CATEGORIES * ROOM + 1];
};

static char *name_of(int category) {
  char *name = PROCESS.locale_names->of[category];
  return *name ? name : libc_setlocale(category, NULL);
}

// A mixed locale has each category's name after a slash.
static char *name_of_all(void) {
  struct locale_names *names = PROCESS.locale_names;
  bool is_ours = false, is_mixed = false;
  *names->all = '\0';
  for (int category = 0; category < CATEGORIES; category++) {
    is_ours |= *names->of[category];
    is_mixed |= strcmp(names->of[category], names->of[0]) != 0;
    strlcat(strcat(names->all, "/"), name_of(category), (category + 1) * ROOM);
  }
  return !is_ours ? libc_setlocale(LC_ALL, NULL) : is_mixed ? names->all : names->of[0];
}

// Finds what a name asks of one category. Returns whether that is a UTF-8 locale.
static bool pick(const char *name, int category, char *part) {
  bool is_mixed = *name == '/';
  for (int i = 0; is_mixed && name && i <= category; i++)
    if ((name = strchr(name, '/')))
      name++;
  name = !name ? "C" : *name ? name : __xtc_locale_in_environment(category);
  bool fits = strlcpy(part, name, ROOM) < ROOM;
  if (is_mixed)
    part[strcspn(part, "/")] = '\0';
  // To libc, "POSIX" is a folder of files, which a machine may lack.
  if (!strcmp(part, "POSIX"))
    strcpy(part, "C");
  return (fits || is_mixed) && __xtc_names_utf8(part);
}

static bool set_each(int first, int end, char parts[][ROOM], const bool *is_utf8) {
  char before[CATEGORIES * ROOM];
  strlcpy(before, libc_setlocale(LC_ALL, NULL), sizeof before);
  for (int i = first; i < end; i++)
    if (!libc_setlocale(i, parts[i]) && !(is_utf8[i] && libc_setlocale(i, "C")))
      return libc_setlocale(LC_ALL, before), false;
  return true;
}

static bool change(int category, const char *name) {
  int first = category == LC_ALL ? 0 : category, end = category == LC_ALL ? CATEGORIES : first + 1;
  char parts[CATEGORIES][ROOM];
  bool is_utf8[CATEGORIES], any_utf8 = false, is_c = true;
  for (int i = first; i < end; i++) {
    any_utf8 |= is_utf8[i] = pick(name, i, parts[i]);
    is_c &= !strcmp(parts[i], "C");
  }
  if (any_utf8 && !PROCESS.locale_names &&
      !(PROCESS.locale_names = calloc(1, sizeof(struct locale_names))))
    return false;
  if (any_utf8 ? !set_each(first, end, parts, is_utf8)
               : !libc_setlocale(category, is_c ? "C" : name))
    return false;
  for (int i = first; PROCESS.locale_names && i < end; i++)
    strcpy(PROCESS.locale_names->of[i], is_utf8[i] ? parts[i] : "");
  for (int i = first; i < end; i++)
    PROCESS.regions = __xtc_with_region(PROCESS.regions, i, parts[i]);
  if (first == LC_CTYPE)
    PROCESS.is_utf8 = is_utf8[LC_CTYPE];
  return true;
}

XTC_API char *setlocale(int category, const char *name) {
  if (category < 0 || category > LC_ALL || (name && !change(category, name)))
    return NULL;
  return !PROCESS.locale_names ? libc_setlocale(category, NULL)
         : category == LC_ALL  ? name_of_all()
                               : name_of(category);
}
