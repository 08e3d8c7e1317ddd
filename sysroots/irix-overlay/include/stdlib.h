#ifndef __XTC_STDLIB_H
#define __XTC_STDLIB_H

#include <xtc/prelude.h>

/* _XOPEN_SOURCE and _POSIX_C_SOURCE hide IRIX's lldiv_t, and no macro tells whether they did. */
#define lldiv_t __irix_lldiv_t
#define lldiv __irix_lldiv
#include_next <stdlib.h>
#undef lldiv_t
#undef lldiv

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
char *mkdtemp(char *);
#endif

__XTC_END_C

#if __XTC_EXTENSIONS
#include <xlocale.h>
#endif

#endif
