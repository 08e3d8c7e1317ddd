#include "compat.h"
#include "current-locale.h"

#include <wchar.h>

XTC_LIBC(wcscoll);
XTC_LIBC(wcsxfrm);

XTC_API int wcscoll(const wchar_t *a, const wchar_t *b) {
  return __xtc_characters() ? wcscmp(a, b) : libc_wcscoll(a, b);
}

XTC_API size_t wcsxfrm(wchar_t *to, const wchar_t *from, size_t room) {
  return __xtc_characters() ? wcsxfrm_l(to, from, room, C_LOCALE) : libc_wcsxfrm(to, from, room);
}
