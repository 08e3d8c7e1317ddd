/* What every overlay header needs before it includes the sysroot's header of the same name.
 *
 * Where IRIX may declare a name differently, or only in some modes, an overlay header renames it
 * to __irix_NAME for the length of its #include_next, and then declares the standard form. A macro
 * of that name, such as gnulib's rpl_snprintf, is pushed first and so survives.
 *
 * IRIX's <sys/types.h> includes <sys/select.h> and <string.h> before it is complete, and <time.h>
 * includes <sys/types.h> likewise. What those two wrappers include must need neither. */
#ifndef __XTC_PRELUDE_H
#define __XTC_PRELUDE_H

#ifdef __cplusplus
#define __XTC_BEGIN_C extern "C" {
#define __XTC_END_C }
/* wchar_t is a keyword here; IRIX's headers would make it a typedef of long. */
#ifndef _WCHAR_T
#define _WCHAR_T
#endif
#else
#define __XTC_BEGIN_C
#define __XTC_END_C
#endif

/* _SGIAPI comes from here, and is 0 once a program asks for POSIX or X/Open. */
#include <standards.h>

#include <sgidefs.h>

#include <internal/sgimacros.h>

/* In some modes IRIX's tag is __timespec, and a program's struct timespec would be another type. */
#define __timespec timespec

/* Strict ISO C leaves names such as getline to the program. */
#if !defined(__STRICT_ANSI__) || defined(__cplusplus) || defined(_POSIX_C_SOURCE) ||               \
    defined(_XOPEN_SOURCE) || defined(_GNU_SOURCE) || defined(_BSD_SOURCE) ||                      \
    defined(_DEFAULT_SOURCE)
#define __XTC_EXTENSIONS 1
#else
#define __XTC_EXTENSIONS 0
#endif

#if defined(__STDC_VERSION__) && __STDC_VERSION__ >= 202311L
#define __XTC_C23 1
#else
#define __XTC_C23 0
#endif

#define __XTC_NORETURN __attribute__((__noreturn__))
#define __XTC_PRINTF(format, first) __attribute__((__format__(__printf__, format, first)))
#define __XTC_SCANF(format, first) __attribute__((__format__(__scanf__, format, first)))

/* Sends calls of a libc function to a wrapper, which can still call libc's by its own name. */
#define __XTC_WRAPPED(name) __asm__("__xtc_" #name)

#endif
