/* Which interfaces the feature macros select. */
#ifndef __IRIX_STANDARDS_H
#define __IRIX_STANDARDS_H

/* sourced (LLVM ports). Asking for a standard turns SGI's own interface off, and with it some
   functions that later standards adopted. */
#if defined(_SGI_SOURCE) && !defined(_XOPEN_SOURCE) && !defined(_POSIX_C_SOURCE) &&                \
    !defined(_POSIX_SOURCE)
#define _SGIAPI 1
#else
#define _SGIAPI 0
#endif

#if defined(__EXTENSIONS__) || !defined(__STRICT_ANSI__)
#define _NO_ANSIMODE 1
#else
#define _NO_ANSIMODE 0
#endif

#endif
