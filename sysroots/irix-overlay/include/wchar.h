/* Replaces the sysroot's header. IRIX's and its <wctype.h> include each other half-way, which
 * libc++'s wrappers cannot bear. It defines _E1 to _E6, which are template parameters in libc++;
 * its mbstate_t is too small for part of a UTF-8 character; and outside X/Open 5 its wcstok has two
 * parameters and its wcsftime a narrow format. */
#ifndef __XTC_WCHAR_H
#define __XTC_WCHAR_H

#include <xtc/va_list.h>
#include <xtc/wint.h>

#include <stdio.h>

#undef WCHAR_MIN
#undef WCHAR_MAX
#define WCHAR_MIN (-__WCHAR_MAX__ - 1)
#define WCHAR_MAX __WCHAR_MAX__

__XTC_BEGIN_C

struct tm;

typedef struct __xtc_mbstate {
  unsigned short __count;     /* of the bytes below */
  unsigned short __surrogate; /* half a UTF-16 pair, or 0 */
  char __bytes[8];            /* the start of a character */
} mbstate_t;

wint_t fgetwc(FILE *) __XTC_WRAPPED(fgetwc);
wchar_t *fgetws(wchar_t *__restrict, int, FILE *__restrict) __XTC_WRAPPED(fgetws);
wint_t fputwc(wchar_t, FILE *) __XTC_WRAPPED(fputwc);
int fputws(const wchar_t *__restrict, FILE *__restrict) __XTC_WRAPPED(fputws);
wint_t getwc(FILE *) __XTC_WRAPPED(getwc);
wint_t getwchar(void) __XTC_WRAPPED(getwchar);
wint_t putwc(wchar_t, FILE *) __XTC_WRAPPED(putwc);
wint_t putwchar(wchar_t) __XTC_WRAPPED(putwchar);
wint_t ungetwc(wint_t, FILE *) __XTC_WRAPPED(ungetwc);

int wprintf(const wchar_t *__restrict, ...);
int fwprintf(FILE *__restrict, const wchar_t *__restrict, ...);
int swprintf(wchar_t *__restrict, size_t, const wchar_t *__restrict, ...);
int vwprintf(const wchar_t *__restrict, va_list);
int vfwprintf(FILE *__restrict, const wchar_t *__restrict, va_list);
int vswprintf(wchar_t *__restrict, size_t, const wchar_t *__restrict, va_list);
int wscanf(const wchar_t *__restrict, ...);
int fwscanf(FILE *__restrict, const wchar_t *__restrict, ...);
int swscanf(const wchar_t *__restrict, const wchar_t *__restrict, ...);
int vwscanf(const wchar_t *__restrict, va_list);
int vfwscanf(FILE *__restrict, const wchar_t *__restrict, va_list);
int vswscanf(const wchar_t *__restrict, const wchar_t *__restrict, va_list);
int fwide(FILE *, int);

double wcstod(const wchar_t *__restrict, wchar_t **__restrict);
float wcstof(const wchar_t *__restrict, wchar_t **__restrict);
long double wcstold(const wchar_t *__restrict, wchar_t **__restrict);
long wcstol(const wchar_t *__restrict, wchar_t **__restrict, int);
unsigned long wcstoul(const wchar_t *__restrict, wchar_t **__restrict, int);
long long wcstoll(const wchar_t *__restrict, wchar_t **__restrict, int);
unsigned long long wcstoull(const wchar_t *__restrict, wchar_t **__restrict, int);

wchar_t *wcscat(wchar_t *__restrict, const wchar_t *__restrict);
wchar_t *wcschr(const wchar_t *, wchar_t);
int wcscmp(const wchar_t *, const wchar_t *);
int wcscoll(const wchar_t *, const wchar_t *) __XTC_WRAPPED(wcscoll);
wchar_t *wcscpy(wchar_t *__restrict, const wchar_t *__restrict);
size_t wcscspn(const wchar_t *, const wchar_t *);
size_t wcslen(const wchar_t *);
wchar_t *wcsncat(wchar_t *__restrict, const wchar_t *__restrict, size_t);
int wcsncmp(const wchar_t *, const wchar_t *, size_t);
wchar_t *wcsncpy(wchar_t *__restrict, const wchar_t *__restrict, size_t);
wchar_t *wcspbrk(const wchar_t *, const wchar_t *);
wchar_t *wcsrchr(const wchar_t *, wchar_t);
size_t wcsspn(const wchar_t *, const wchar_t *);
wchar_t *wcsstr(const wchar_t *, const wchar_t *);
wchar_t *wcstok(wchar_t *__restrict, const wchar_t *__restrict, wchar_t **__restrict);
size_t wcsxfrm(wchar_t *__restrict, const wchar_t *__restrict, size_t) __XTC_WRAPPED(wcsxfrm);
size_t wcsftime(wchar_t *__restrict, size_t, const wchar_t *__restrict,
                const struct tm *__restrict);

wchar_t *wmemchr(const wchar_t *, wchar_t, size_t);
int wmemcmp(const wchar_t *, const wchar_t *, size_t);
wchar_t *wmemcpy(wchar_t *__restrict, const wchar_t *__restrict, size_t);
wchar_t *wmemmove(wchar_t *, const wchar_t *, size_t);
wchar_t *wmemset(wchar_t *, wchar_t, size_t);

wint_t btowc(int);
int wctob(wint_t);
int mbsinit(const mbstate_t *);
size_t mbrlen(const char *__restrict, size_t, mbstate_t *__restrict);
size_t mbrtowc(wchar_t *__restrict, const char *__restrict, size_t, mbstate_t *__restrict);
size_t wcrtomb(char *__restrict, wchar_t, mbstate_t *__restrict);
size_t mbsrtowcs(wchar_t *__restrict, const char **__restrict, size_t, mbstate_t *__restrict);
size_t wcsrtombs(char *__restrict, const wchar_t **__restrict, size_t, mbstate_t *__restrict);

#if __XTC_EXTENSIONS
size_t mbsnrtowcs(wchar_t *__restrict, const char **__restrict, size_t, size_t,
                  mbstate_t *__restrict);
size_t wcsnrtombs(char *__restrict, const wchar_t **__restrict, size_t, size_t,
                  mbstate_t *__restrict);
wchar_t *wcpcpy(wchar_t *__restrict, const wchar_t *__restrict);
wchar_t *wcpncpy(wchar_t *__restrict, const wchar_t *__restrict, size_t);
int wcscasecmp(const wchar_t *, const wchar_t *);
int wcsncasecmp(const wchar_t *, const wchar_t *, size_t);
wchar_t *wcswcs(const wchar_t *, const wchar_t *);
wchar_t *wcsdup(const wchar_t *);
size_t wcsnlen(const wchar_t *, size_t);
wchar_t *wcstok_r(wchar_t *, const wchar_t *, wchar_t **);
int wcswidth(const wchar_t *, size_t) __XTC_WRAPPED(wcswidth);
int wcwidth(wchar_t) __XTC_WRAPPED(wcwidth);
#endif

__XTC_END_C

#if __XTC_EXTENSIONS
#include <wctype.h>
#endif

#endif
