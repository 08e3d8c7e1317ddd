/* Macros in front of the functions, and an snprintf that depends on the mode. */
#ifndef _MOCK_STDIO_H
#define _MOCK_STDIO_H

#if !defined(_VA_LIST_)
#define _VA_LIST_
typedef char *va_list;
#endif

#include <core/stdio.h>
#include <getopt.h>

__MOCK_BEGIN_C
#if _SGIAPI
int fseek64(FILE *, __int64_t, int);
__int64_t ftell64(FILE *);
#endif

#if MOCK_LATE
int vscanf(const char *__restrict, va_list);
int vsscanf(const char *__restrict, const char *__restrict, va_list);
#endif

#if MOCK_LATE && !_NO_XOPEN5
int mock_xpg5_vsnprintf(char *, size_t, const char *, va_list);
static int vsnprintf(char *buffer, size_t size, const char *format, va_list list) {
  return mock_xpg5_vsnprintf(buffer, size, format, list);
}
#elif _SGIAPI
int snprintf(char *, long, const char *, ...);
int vsnprintf(char *, long, const char *, char *);
#endif
__MOCK_END_C

#define getc(stream) fgetc(stream)
#define putc(c, stream) fputc(c, stream)
#define getchar() getc(stdin)
#define putchar(c) putc(c, stdout)

#endif
