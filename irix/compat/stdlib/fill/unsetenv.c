#include "compat.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

extern char **environ;

XTC_API int unsetenv(const char *name) {
  if (!name || !*name || strchr(name, '='))
    return xtc_fail(EINVAL);
  if (!environ)
    return 0;
  size_t length = strlen(name);
  char **kept = environ;
  for (char **entry = environ; *entry; entry++)
    if (strncmp(*entry, name, length) || (*entry)[length] != '=')
      *kept++ = *entry;
  *kept = NULL;
  return 0;
}
