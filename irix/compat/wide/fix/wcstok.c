// IRIX's keeps its place in a static variable and ignores the third argument.
#include "compat.h"

#include <wchar.h>

XTC_API wchar_t *wcstok(wchar_t *string, const wchar_t *separators, wchar_t **rest) {
  if (!string && !(string = *rest))
    return NULL;
  string += wcsspn(string, separators);
  wchar_t *end = string + wcscspn(string, separators);
  *rest = *end ? end + 1 : NULL;
  if (end == string)
    return NULL;
  *end = 0;
  return string;
}
