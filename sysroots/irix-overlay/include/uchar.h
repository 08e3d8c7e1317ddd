/* IRIX has no such header. These functions take wchar_t values for Unicode code points, which
 * holds in the "C", Latin-1 and UTF-8 locales. */
#ifndef __XTC_UCHAR_H
#define __XTC_UCHAR_H

#include <wchar.h>

#if !defined(__cplusplus) || __cplusplus < 201103L
typedef __CHAR16_TYPE__ char16_t;
typedef __CHAR32_TYPE__ char32_t;
#endif

__XTC_BEGIN_C
size_t mbrtoc16(char16_t *__restrict, const char *__restrict, size_t, mbstate_t *__restrict);
size_t c16rtomb(char *__restrict, char16_t, mbstate_t *__restrict);
size_t mbrtoc32(char32_t *__restrict, const char *__restrict, size_t, mbstate_t *__restrict);
size_t c32rtomb(char *__restrict, char32_t, mbstate_t *__restrict);
__XTC_END_C

#endif
