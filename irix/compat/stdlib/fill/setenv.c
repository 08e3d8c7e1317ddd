#include "compat.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

XTC_API int setenv(const char *name, const char *value, int overwrite) {
  if (!name || !*name || strchr(name, '='))
    return xtc_fail(EINVAL);
  const char *old = getenv(name);
  if (old && (!overwrite || !strcmp(old, value)))
    return 0;

  // The old entry is never freed: a pointer from getenv may still be in use.
  char *entry = malloc(strlen(name) + strlen(value) + 2);
  if (entry && !putenv(strcat(strcat(strcpy(entry, name), "="), value)))
    return 0;
  free(entry);
  return xtc_fail(ENOMEM);
}
