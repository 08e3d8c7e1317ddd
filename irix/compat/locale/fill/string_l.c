// Every locale object collates by code. No IRIX has any of these.
#include "compat.h"
#include "text.h"

#include <stdint.h>
#include <string.h>
#include <wchar.h>

#pragma clang diagnostic ignored "-Wunused-parameter" // they are alike in this

XTC_API int strncasecmp_l(const char *a, const char *b, size_t count, locale_t locale) {
  for (; count; count--, a++, b++) {
    int difference = to_lower((unsigned char)*a) - to_lower((unsigned char)*b);
    if (difference || !*a)
      return difference;
  }
  return 0;
}

XTC_API int strcasecmp_l(const char *a, const char *b, locale_t locale) {
  return strncasecmp_l(a, b, SIZE_MAX, locale);
}

XTC_API char *strerror_l(int number, locale_t locale) { return strerror(number); }

XTC_API int strcoll_l(const char *a, const char *b, locale_t locale) { return strcmp(a, b); }

XTC_API int wcscoll_l(const wchar_t *a, const wchar_t *b, locale_t locale) { return wcscmp(a, b); }

XTC_API size_t strxfrm_l(char *to, const char *from, size_t room, locale_t locale) {
  size_t length = strlen(from);
  if (length < room)
    strcpy(to, from);
  return length;
}

XTC_API size_t wcsxfrm_l(wchar_t *to, const wchar_t *from, size_t room, locale_t locale) {
  size_t length = wcslen(from);
  if (length < room)
    wcscpy(to, from);
  return length;
}
