/* <wchar.h> and <wctype.h> in one, since IRIX's two share declarations and include each other. */
#ifndef __XTC_WIDE_H
#define __XTC_WIDE_H

#include <xtc/prelude.h>
#include <xtc/va_list.h>

#include <stdio.h>

/* Outside X/Open 5, IRIX's wcstok has two parameters and its wcsftime a narrow format. */
#define wcstok __irix_wcstok
#define wcsftime __irix_wcsftime
/* Its mbstate_t is one byte, too small for part of a UTF-8 character. */
#define mbstate_t __irix_mbstate_t
#define mbsinit __irix_mbsinit
#define mbrlen __irix_mbrlen
#define mbrtowc __irix_mbrtowc
#define wcrtomb __irix_wcrtomb
#define mbsrtowcs __irix_mbsrtowcs
#define wcsrtombs __irix_wcsrtombs
/* Only late releases have these. */
#define wctrans_t __irix_wctrans_t
#define wctrans __irix_wctrans
#define towctrans __irix_towctrans

/* The one that was asked for goes first: libc++'s wrapper will not let it be entered again. */
#define __XTC_READING_WIDE
#ifdef __XTC_WCTYPE_FIRST
#include_next <wctype.h>
#endif
#include_next <wchar.h>
#include_next <wctype.h>
#undef __XTC_READING_WIDE

#undef mbstate_t
#undef mbsinit
#undef mbrlen
#undef mbrtowc
#undef wcrtomb
#undef mbsrtowcs
#undef wcsrtombs
#undef wctrans_t
#undef wctrans
#undef towctrans
#undef wcstok
#undef wcsftime

#include <xtc/wide-masks.h>

#ifndef WCHAR_MAX
#define WCHAR_MAX __WCHAR_MAX__
#endif
#ifndef WCHAR_MIN
#define WCHAR_MIN (-__WCHAR_MAX__ - 1)
#endif

__XTC_BEGIN_C

struct tm;

typedef struct __xtc_mbstate {
  unsigned short __count;     /* of the bytes below */
  unsigned short __surrogate; /* half a UTF-16 pair, or 0 */
  char __bytes[8];            /* the start of a character */
} mbstate_t;

typedef int wctrans_t;

int(iswblank)(wint_t);
wctrans_t wctrans(const char *);
wint_t towctrans(wint_t, wctrans_t);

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

float wcstof(const wchar_t *__restrict, wchar_t **__restrict);
long double wcstold(const wchar_t *__restrict, wchar_t **__restrict);
long long wcstoll(const wchar_t *__restrict, wchar_t **__restrict, int);
unsigned long long wcstoull(const wchar_t *__restrict, wchar_t **__restrict, int);

wchar_t *wcsstr(const wchar_t *, const wchar_t *);
wchar_t *wcstok(wchar_t *__restrict, const wchar_t *__restrict, wchar_t **__restrict);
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
wchar_t *wcsdup(const wchar_t *);
size_t wcsnlen(const wchar_t *, size_t);
#endif

__XTC_END_C

#if __XTC_EXTENSIONS
#include <xlocale.h>
#endif

#endif
