/* No format macros, no <stdint.h>, and names of its own. */
#ifndef _MOCK_INTTYPES_H
#define _MOCK_INTTYPES_H

#include <core/inttypes.h>

#define INT64_C(value) ((int64_t)(value))
#if _SGIAPI
/* With C++ linkage in C++. */
intmax_t strtoimax(const char *, char **, int);
int64_t strtoi64(const char *, char **, int);
#endif

#endif
