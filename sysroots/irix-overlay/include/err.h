/* BSD's messages. IRIX has no such header. */
#ifndef __XTC_ERR_H
#define __XTC_ERR_H

#include <xtc/prelude.h>
#include <xtc/va_list.h>

__XTC_BEGIN_C
void err(int, const char *, ...) __XTC_NORETURN __XTC_PRINTF(2, 3);
void errx(int, const char *, ...) __XTC_NORETURN __XTC_PRINTF(2, 3);
void warn(const char *, ...) __XTC_PRINTF(1, 2);
void warnx(const char *, ...) __XTC_PRINTF(1, 2);
void verr(int, const char *, va_list) __XTC_NORETURN __XTC_PRINTF(2, 0);
void verrx(int, const char *, va_list) __XTC_NORETURN __XTC_PRINTF(2, 0);
void vwarn(const char *, va_list) __XTC_PRINTF(1, 0);
void vwarnx(const char *, va_list) __XTC_PRINTF(1, 0);
__XTC_END_C

#endif
