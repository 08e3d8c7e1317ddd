#include "compat.h"

#include <wchar.h>

XTC_API wchar_t *wmemset(wchar_t *to, wchar_t c, size_t count) {
  while (count--)
    to[count] = c;
  return to;
}
