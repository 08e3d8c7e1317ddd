#include "compat.h"
#include "current-locale.h"
#include "text.h"
#include "unicode.h"

#include <wchar.h>

XTC_LIBC(wcwidth);

XTC_API int wcwidth(wchar_t c) {
  locale_t locale = __xtc_characters();
  if (!c || is_digit(c) || !locale)
    return locale ? c != 0 : libc_wcwidth(c);
  unsigned bits = __xtc_properties(c, locale);
  return !bits || bits & CONTROL ? -1 : bits & NO_WIDTH ? 0 : bits & WIDE ? 2 : 1;
}

XTC_API int wcswidth(const wchar_t *string, size_t count) {
  int sum = 0;
  for (; count && *string; count--) {
    int width = wcwidth(*string++);
    if (width < 0)
      return -1;
    sum += width;
  }
  return sum;
}
