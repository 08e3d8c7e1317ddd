// libxp.a: the functions that libc++ and winpthreads would import, and that came with Vista.
// Windows XP starts no program that imports one. Each is the system's own where there is one.

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>
#include <windows.h>

// The tests name a library that has nothing, to see what XP would.
#ifndef XTC_LIBRARY
#define XTC_LIBRARY(name) name
#endif

static void *look_up(void **known, const char *library, const char *name, void *otherwise) {
  void *function = __atomic_load_n(known, __ATOMIC_RELAXED);
  if (function)
    return function;
  const DWORD error = GetLastError();
  function = (void *)GetProcAddress(GetModuleHandleA(library), name);
  SetLastError(error);
  __atomic_store_n(known, function ? function : otherwise, __ATOMIC_RELAXED);
  return function ? function : otherwise;
}

// A caller that has seen dllimport goes through the pointer.
#define EXPORT(function, symbol) void *const function##_pointer __asm__("__imp_" symbol) = function

#define PROVIDE(library, symbol, type, name, parameters, arguments, otherwise)                     \
  static type plain_##name parameters { return otherwise; }                                        \
  type own_##name parameters __asm__(symbol);                                                      \
  type own_##name parameters {                                                                     \
    static void *known;                                                                            \
    void *function = look_up(&known, XTC_LIBRARY(library), #name, plain_##name);                   \
    return ((__typeof__(&own_##name))function)arguments;                                           \
  }                                                                                                \
  EXPORT(own_##name, symbol)

// XP has no _create_locale either, so there the locale is always null: the current one.
#define CRT(type, name, ...) PROVIDE("msvcrt.dll", "_" #name, type, name, __VA_ARGS__)
#define CHARACTER(type, argument, name)                                                            \
  CRT(type, _##name##_l, (argument c, _locale_t locale), (c, locale), name(c))
#define COLLATE(type, name)                                                                        \
  CRT(int, _##name##_l, (const type *a, const type *b, _locale_t locale), (a, b, locale),          \
      name(a, b))
#define TRANSFORM(type, name)                                                                      \
  CRT(size_t, _##name##_l, (type * to, const type *from, size_t size, _locale_t locale),           \
      (to, from, size, locale), name(to, from, size))
#define INTEGER(type, name, plain)                                                                 \
  CRT(type, name, (const char *text, char **end, int base, _locale_t locale),                      \
      (text, end, base, locale), plain(text, end, base))

CHARACTER(int, wint_t, iswalpha);
CHARACTER(int, wint_t, iswcntrl);
CHARACTER(int, wint_t, iswdigit);
CHARACTER(int, wint_t, iswlower);
CHARACTER(int, wint_t, iswprint);
CHARACTER(int, wint_t, iswpunct);
CHARACTER(int, wint_t, iswspace);
CHARACTER(int, wint_t, iswupper);
CHARACTER(int, wint_t, iswxdigit);
CHARACTER(int, int, tolower);
CHARACTER(int, int, toupper);
CHARACTER(wint_t, wint_t, towlower);
CHARACTER(wint_t, wint_t, towupper);
COLLATE(char, strcoll);
COLLATE(wchar_t, wcscoll);
TRANSFORM(char, strxfrm);
TRANSFORM(wchar_t, wcsxfrm);
INTEGER(long long, _strtoi64_l, _strtoi64);
INTEGER(unsigned long long, _strtoui64_l, _strtoui64);
CRT(int, _isctype_l, (int c, int kinds, _locale_t locale), (c, kinds, locale), _isctype(c, kinds));
CRT(double, _strtod_l, (const char *text, char **end, _locale_t locale), (text, end, locale),
    strtod(text, end));
CRT(int, _mbtowc_l, (wchar_t * to, const char *from, size_t size, _locale_t locale),
    (to, from, size, locale), mbtowc(to, from, size));

static errno_t narrow(size_t *length, char *to, size_t size, wchar_t c, mbstate_t *state) {
  char bytes[MB_LEN_MAX];
  const size_t count = wcrtomb(bytes, c, state);
  const errno_t error = count == (size_t)-1 ? EILSEQ : to && count > size ? ERANGE : 0;
  if (to && !error)
    memcpy(to, bytes, count);
  if (length)
    *length = error ? (size_t)-1 : count;
  return error;
}
CRT(errno_t, wcrtomb_s, (size_t *length, char *to, size_t size, wchar_t c, mbstate_t *state),
    (length, to, size, c, state), narrow(length, to, size, c, state));

// Its arguments cannot be passed on, so this one always reads in the current locale.
int own_sscanf_l(const char *, const char *, _locale_t, ...) __asm__("__sscanf_l");
int own_sscanf_l(const char *text, const char *format, _locale_t locale, ...) {
  va_list arguments;
  va_start(arguments, locale);
  const int count = vsscanf(text, format, arguments);
  va_end(arguments);
  return count;
}
EXPORT(own_sscanf_l, "__sscanf_l");

static ULONGLONG milliseconds(void) {
  LARGE_INTEGER now, rate;
  QueryPerformanceCounter(&now);
  QueryPerformanceFrequency(&rate);
  return now.QuadPart / rate.QuadPart * 1000 + now.QuadPart % rate.QuadPart * 1000 / rate.QuadPart;
}
// With no argument, stdcall differs only in the symbol.
PROVIDE("kernel32.dll", "_GetTickCount64@0", ULONGLONG, GetTickCount64, (void), (), milliseconds());
