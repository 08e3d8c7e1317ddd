#include "compat.h"

#include <wchar.h>

XTC_API wchar_t *wmemchr(const wchar_t *string, wchar_t c, size_t count) {
  for (; count; count--, string++)
    if (*string == c)
      return (wchar_t *)string;
  return NULL;
}
