#ifndef __XTC_STRING_H
#define __XTC_STRING_H

#include <xtc/prelude.h>

#pragma push_macro("strerror")
#define strerror __irix_strerror
#include_next <string.h>
#pragma pop_macro("strerror")

__XTC_BEGIN_C

/* IRIX's returns null for a number that it does not know. */
char *strerror(int) __XTC_WRAPPED(strerror);

#if __XTC_EXTENSIONS || __XTC_C23
char *strdup(const char *);
char *strndup(const char *, size_t);
#endif

#if __XTC_EXTENSIONS
void explicit_bzero(void *, size_t);
void *memmem(const void *, size_t, const void *, size_t);
void *mempcpy(void *__restrict, const void *__restrict, size_t);
void *memrchr(const void *, int, size_t);
char *stpcpy(char *__restrict, const char *__restrict);
char *stpncpy(char *__restrict, const char *__restrict, size_t);
char *strcasestr(const char *, const char *);
char *strchrnul(const char *, int);
int strerror_r(int, char *, size_t);
size_t strlcat(char *__restrict, const char *__restrict, size_t);
size_t strlcpy(char *__restrict, const char *__restrict, size_t);
size_t strnlen(const char *, size_t);
char *strsep(char **__restrict, const char *__restrict);
char *strsignal(int);
#endif

__XTC_END_C

#if __XTC_EXTENSIONS
#include <strings.h>
#include <xlocale.h>
#endif

#endif
