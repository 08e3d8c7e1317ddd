/* Wide characters. IRIX has no mbsnrtowcs or wcsnrtombs. */
#ifndef __IRIX_WCHAR_H
#define __IRIX_WCHAR_H

#include <stdio.h>
#include <time.h>
#include <wctype.h>

/* sourced (Rust's libc) */
#ifndef _MBSTATE_T
#define _MBSTATE_T
typedef char mbstate_t;
#endif

__IRIX_BEGIN_C

wint_t fgetwc(FILE *);
wchar_t *fgetws(wchar_t *, int, FILE *);
wint_t fputwc(wint_t, FILE *);
int fputws(const wchar_t *, FILE *);
wint_t getwc(FILE *);
wint_t getwchar(void);
wint_t putwc(wint_t, FILE *);
wint_t putwchar(wint_t);
wint_t ungetwc(wint_t, FILE *);

wchar_t *wcscat(wchar_t *, const wchar_t *);
wchar_t *wcschr(const wchar_t *, wchar_t);
int wcscmp(const wchar_t *, const wchar_t *);
int wcscoll(const wchar_t *, const wchar_t *);
wchar_t *wcscpy(wchar_t *, const wchar_t *);
size_t wcscspn(const wchar_t *, const wchar_t *);
size_t wcslen(const wchar_t *);
wchar_t *wcsncat(wchar_t *, const wchar_t *, size_t);
int wcsncmp(const wchar_t *, const wchar_t *, size_t);
wchar_t *wcsncpy(wchar_t *, const wchar_t *, size_t);
wchar_t *wcspbrk(const wchar_t *, const wchar_t *);
wchar_t *wcsrchr(const wchar_t *, wchar_t);
size_t wcsspn(const wchar_t *, const wchar_t *);
wchar_t *wcsstr(const wchar_t *, const wchar_t *);
wchar_t *wcswcs(const wchar_t *, const wchar_t *);
int wcswidth(const wchar_t *, size_t);
size_t wcsxfrm(wchar_t *, const wchar_t *, size_t);
int wcwidth(wchar_t);

wint_t btowc(int);
double wcstod(const wchar_t *, wchar_t **);
long wcstol(const wchar_t *, wchar_t **, int);
unsigned long wcstoul(const wchar_t *, wchar_t **, int);
int wctob(wint_t);

/* measured; sourced (GCC) for n32 and n64. These are the forms of XPG4, not those of ISO C. */
size_t wcsftime(wchar_t *, size_t, const char *, const struct tm *);
wchar_t *wcstok(wchar_t *, const wchar_t *);
wchar_t *wcstok_r(wchar_t *, const wchar_t *, wchar_t **);

#if __IRIX_LIBC_6_5
size_t mbrlen(const char *, size_t, mbstate_t *);
size_t mbrtowc(wchar_t *, const char *, size_t, mbstate_t *);
int mbsinit(const mbstate_t *);
size_t mbsrtowcs(wchar_t *, const char **, size_t, mbstate_t *);
size_t wcrtomb(char *, wchar_t, mbstate_t *);
size_t wcsrtombs(char *, const wchar_t **, size_t, mbstate_t *);

wchar_t *wmemchr(const wchar_t *, wchar_t, size_t);
int wmemcmp(const wchar_t *, const wchar_t *, size_t);
wchar_t *wmemcpy(wchar_t *, const wchar_t *, size_t);
wchar_t *wmemmove(wchar_t *, const wchar_t *, size_t);
wchar_t *wmemset(wchar_t *, wchar_t, size_t);

int fwide(FILE *, int);
int swprintf(wchar_t *, size_t, const wchar_t *, ...);
float wcstof(const wchar_t *, wchar_t **);
long long wcstoll(const wchar_t *, wchar_t **, int);
unsigned long long wcstoull(const wchar_t *, wchar_t **, int);
/* Returns SGI's pair of doubles: see <math.h>. */
long double wcstold(const wchar_t *, wchar_t **);
#endif

__IRIX_END_C

#endif
