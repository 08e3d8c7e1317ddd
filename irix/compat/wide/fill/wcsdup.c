#include "compat.h"

#include <stdlib.h>
#include <wchar.h>

XTC_API wchar_t *wcsdup(const wchar_t *string) {
  wchar_t *copy = malloc((wcslen(string) + 1) * sizeof *copy);
  return copy ? wcscpy(copy, string) : NULL;
}
