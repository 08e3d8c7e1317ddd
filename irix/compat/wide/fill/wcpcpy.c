#include "compat.h"

#include <wchar.h>

XTC_API wchar_t *wcpcpy(wchar_t *to, const wchar_t *from) {
  return wcscpy(to, from) + wcslen(from);
}

XTC_API wchar_t *wcpncpy(wchar_t *to, const wchar_t *from, size_t room) {
  return wcsncpy(to, from, room) + wcsnlen(from, room);
}
