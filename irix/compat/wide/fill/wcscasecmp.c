#include "compat.h"
#include "current-locale.h"

#include <stdint.h>
#include <wchar.h>

// Here a null locale stands for libc's own.
XTC_API int wcsncasecmp_l(const wchar_t *a, const wchar_t *b, size_t count, locale_t locale) {
  for (; count; count--, a++, b++) {
    wint_t left = locale ? towlower_l(*a, locale) : towlower(*a),
           right = locale ? towlower_l(*b, locale) : towlower(*b);
    if (left != right || !left)
      return (left > right) - (left < right);
  }
  return 0;
}

XTC_API int wcscasecmp_l(const wchar_t *a, const wchar_t *b, locale_t locale) {
  return wcsncasecmp_l(a, b, SIZE_MAX, locale);
}

XTC_API int wcsncasecmp(const wchar_t *a, const wchar_t *b, size_t count) {
  return wcsncasecmp_l(a, b, count, __xtc_characters());
}

XTC_API int wcscasecmp(const wchar_t *a, const wchar_t *b) { return wcsncasecmp(a, b, SIZE_MAX); }
