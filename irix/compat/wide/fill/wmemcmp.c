#include "compat.h"

#include <wchar.h>

XTC_API int wmemcmp(const wchar_t *a, const wchar_t *b, size_t count) {
  for (; count; count--, a++, b++)
    if (*a != *b)
      return *a < *b ? -1 : 1;
  return 0;
}
