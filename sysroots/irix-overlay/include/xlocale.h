/* POSIX locale objects, which IRIX lacks. One is the "C" locale, with or without UTF-8:
 * newlocale fails with ENOENT for any other. */
#ifndef __XTC_XLOCALE_H
#define __XTC_XLOCALE_H

#include <xtc/prelude.h>

#include <stddef.h>

#define LC_CTYPE_MASK 0x01
#define LC_NUMERIC_MASK 0x02
#define LC_TIME_MASK 0x04
#define LC_COLLATE_MASK 0x08
#define LC_MONETARY_MASK 0x10
#define LC_MESSAGES_MASK 0x20
#define LC_ALL_MASK 0x3f

#define LC_GLOBAL_LOCALE ((locale_t)(-1L))

__XTC_BEGIN_C

typedef struct __xtc_locale *locale_t;
struct tm;

locale_t newlocale(int, const char *, locale_t);
locale_t duplocale(locale_t);
void freelocale(locale_t);
locale_t uselocale(locale_t);

int isalnum_l(int, locale_t);
int isalpha_l(int, locale_t);
int isblank_l(int, locale_t);
int iscntrl_l(int, locale_t);
int isdigit_l(int, locale_t);
int isgraph_l(int, locale_t);
int islower_l(int, locale_t);
int isprint_l(int, locale_t);
int ispunct_l(int, locale_t);
int isspace_l(int, locale_t);
int isupper_l(int, locale_t);
int isxdigit_l(int, locale_t);
int tolower_l(int, locale_t);
int toupper_l(int, locale_t);

int iswalnum_l(__WINT_TYPE__, locale_t);
int iswalpha_l(__WINT_TYPE__, locale_t);
int iswblank_l(__WINT_TYPE__, locale_t);
int iswcntrl_l(__WINT_TYPE__, locale_t);
int iswdigit_l(__WINT_TYPE__, locale_t);
int iswgraph_l(__WINT_TYPE__, locale_t);
int iswlower_l(__WINT_TYPE__, locale_t);
int iswprint_l(__WINT_TYPE__, locale_t);
int iswpunct_l(__WINT_TYPE__, locale_t);
int iswspace_l(__WINT_TYPE__, locale_t);
int iswupper_l(__WINT_TYPE__, locale_t);
int iswxdigit_l(__WINT_TYPE__, locale_t);
__WINT_TYPE__ towlower_l(__WINT_TYPE__, locale_t);
__WINT_TYPE__ towupper_l(__WINT_TYPE__, locale_t);

unsigned long wctype_l(const char *, locale_t);
int iswctype_l(__WINT_TYPE__, unsigned long, locale_t);
int wctrans_l(const char *, locale_t);
__WINT_TYPE__ towctrans_l(__WINT_TYPE__, int, locale_t);
int wcscasecmp_l(const wchar_t *, const wchar_t *, locale_t);
int wcsncasecmp_l(const wchar_t *, const wchar_t *, size_t, locale_t);

char *strerror_l(int, locale_t);
int strcasecmp_l(const char *, const char *, locale_t);
int strncasecmp_l(const char *, const char *, size_t, locale_t);
int strcoll_l(const char *, const char *, locale_t);
size_t strxfrm_l(char *__restrict, const char *__restrict, size_t, locale_t);
int wcscoll_l(const wchar_t *, const wchar_t *, locale_t);
size_t wcsxfrm_l(wchar_t *__restrict, const wchar_t *__restrict, size_t, locale_t);

size_t strftime_l(char *__restrict, size_t, const char *__restrict, const struct tm *__restrict,
                  locale_t);

float strtof_l(const char *__restrict, char **__restrict, locale_t);
double strtod_l(const char *__restrict, char **__restrict, locale_t);
long double strtold_l(const char *__restrict, char **__restrict, locale_t);
long strtol_l(const char *__restrict, char **__restrict, int, locale_t);
unsigned long strtoul_l(const char *__restrict, char **__restrict, int, locale_t);
long long strtoll_l(const char *__restrict, char **__restrict, int, locale_t);
unsigned long long strtoull_l(const char *__restrict, char **__restrict, int, locale_t);

__XTC_END_C

#endif
