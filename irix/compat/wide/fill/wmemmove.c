#include "compat.h"

#include <string.h>
#include <wchar.h>

XTC_API wchar_t *wmemmove(wchar_t *to, const wchar_t *from, size_t count) {
  return memmove(to, from, count * sizeof *to);
}
