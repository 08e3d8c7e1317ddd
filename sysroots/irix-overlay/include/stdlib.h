#ifndef __XTC_STDLIB_H
#define __XTC_STDLIB_H

#include <xtc/prelude.h>

/* _XOPEN_SOURCE and _POSIX_C_SOURCE hide these in some releases and not in others. IRIX's
 * realpath needs a buffer. */
#pragma push_macro("lldiv_t")
#pragma push_macro("lldiv")
#pragma push_macro("llabs")
#pragma push_macro("atoll")
#pragma push_macro("strtoll")
#pragma push_macro("strtoull")
#pragma push_macro("realpath")
#define realpath __irix_realpath
#define lldiv_t __irix_lldiv_t
#define lldiv __irix_lldiv
#define llabs __irix_llabs
#define atoll __irix_atoll
#define strtoll __irix_strtoll
#define strtoull __irix_strtoull
#pragma push_macro("__XTC_ONLY_SHORT_OPTIONS")
#define __XTC_ONLY_SHORT_OPTIONS
#include_next <stdlib.h>
#pragma pop_macro("__XTC_ONLY_SHORT_OPTIONS")
#pragma pop_macro("lldiv_t")
#pragma pop_macro("lldiv")
#pragma pop_macro("llabs")
#pragma pop_macro("atoll")
#pragma pop_macro("strtoll")
#pragma pop_macro("strtoull")
#pragma pop_macro("realpath")

__XTC_BEGIN_C

typedef struct {
  long long quot, rem;
} lldiv_t;

lldiv_t lldiv(long long, long long);
long long llabs(long long);
long long atoll(const char *);
long long strtoll(const char *__restrict, char **__restrict, int);
unsigned long long strtoull(const char *__restrict, char **__restrict, int);
float strtof(const char *__restrict, char **__restrict);
long double strtold(const char *__restrict, char **__restrict);

/* These know UTF-8. */
int mblen(const char *, size_t) __XTC_WRAPPED(mblen);
size_t mbstowcs(wchar_t *__restrict, const char *__restrict, size_t) __XTC_WRAPPED(mbstowcs);
int mbtowc(wchar_t *__restrict, const char *__restrict, size_t) __XTC_WRAPPED(mbtowc);
size_t wcstombs(char *__restrict, const wchar_t *__restrict, size_t) __XTC_WRAPPED(wcstombs);
int wctomb(char *, wchar_t) __XTC_WRAPPED(wctomb);
size_t __xtc_longest_character(void);
#ifndef __XTC_KEEP_MB_CUR_MAX
#undef MB_CUR_MAX
#define MB_CUR_MAX (__xtc_longest_character())
#endif

void abort(void) __XTC_NORETURN;
void exit(int) __XTC_NORETURN;
void _Exit(int) __XTC_NORETURN;
void quick_exit(int) __XTC_NORETURN;
int at_quick_exit(void (*)(void));

void *aligned_alloc(size_t, size_t) __attribute__((__malloc__, __alloc_size__(2)));

#if __XTC_EXTENSIONS
int posix_memalign(void **, size_t, size_t);
void *reallocarray(void *, size_t, size_t);
int setenv(const char *, const char *, int);
int unsetenv(const char *);
int clearenv(void);
char *mkdtemp(char *);
int mkostemp(char *, int);
int mkstemps(char *, int);
int getloadavg(double *, int);
int posix_openpt(int);
const char *getprogname(void);
char *realpath(const char *__restrict, char *__restrict) __XTC_WRAPPED(realpath);
#endif

__XTC_END_C

#if __XTC_EXTENSIONS
#include <xlocale.h>
#endif

#endif
