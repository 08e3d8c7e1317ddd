#ifndef __XTC_STDIO_H
#define __XTC_STDIO_H

#include <xtc/prelude.h>
#include <xtc/va_list.h>

/* What these return, and the type of their size, depend on the release and the X/Open mode.
 * IRIX's fopen ignores C11's "x", and so overwrites the file. */
#pragma push_macro("fopen")
#pragma push_macro("freopen")
#define fopen __irix_fopen
#define freopen __irix_freopen
#pragma push_macro("snprintf")
#pragma push_macro("vsnprintf")
#define snprintf __irix_snprintf
#define vsnprintf __irix_vsnprintf
#pragma push_macro("__XTC_ONLY_SHORT_OPTIONS")
#define __XTC_ONLY_SHORT_OPTIONS
#include_next <stdio.h>
#pragma pop_macro("__XTC_ONLY_SHORT_OPTIONS")
#pragma pop_macro("fopen")
#pragma pop_macro("freopen")
#pragma pop_macro("snprintf")
#pragma pop_macro("vsnprintf")

#if __XTC_EXTENSIONS
#include <sys/types.h>
#endif

__XTC_BEGIN_C

FILE *fopen(const char *__restrict, const char *__restrict) __XTC_WRAPPED(fopen);
FILE *freopen(const char *__restrict, const char *__restrict, FILE *__restrict)
    __XTC_WRAPPED(freopen);
/* These bring the buffer of a memory stream up to date. */
int fclose(FILE *) __XTC_WRAPPED(fclose);
int fflush(FILE *) __XTC_WRAPPED(fflush);
int snprintf(char *__restrict, size_t, const char *__restrict, ...) __XTC_PRINTF(3, 4);
int vsnprintf(char *__restrict, size_t, const char *__restrict, va_list) __XTC_PRINTF(3, 0);
int vscanf(const char *__restrict, va_list) __XTC_SCANF(1, 0);
int vfscanf(FILE *__restrict, const char *__restrict, va_list) __XTC_SCANF(2, 0);
int vsscanf(const char *__restrict, const char *__restrict, va_list) __XTC_SCANF(2, 0);

#if __XTC_EXTENSIONS
int asprintf(char **__restrict, const char *__restrict, ...) __XTC_PRINTF(2, 3);
int vasprintf(char **__restrict, const char *__restrict, va_list) __XTC_PRINTF(2, 0);
int dprintf(int, const char *__restrict, ...) __XTC_PRINTF(2, 3);
int vdprintf(int, const char *__restrict, va_list) __XTC_PRINTF(2, 0);
ssize_t getdelim(char **__restrict, size_t *__restrict, int, FILE *__restrict);
ssize_t getline(char **__restrict, size_t *__restrict, FILE *__restrict);
FILE *fmemopen(void *__restrict, size_t, const char *__restrict);
FILE *open_memstream(char **, size_t *);
int renameat(int, const char *, int, const char *);
FILE *fopen64(const char *__restrict, const char *__restrict);
int fseeko(FILE *, off_t, int);
off_t ftello(FILE *);
#endif

__XTC_END_C

#endif
