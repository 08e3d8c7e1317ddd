/* socklen_t is missing, or is not what the calls take. */
#ifndef _MOCK_SYS_SOCKET_H
#define _MOCK_SYS_SOCKET_H

#include <sys/types.h>

#if MOCK_LATE && !defined(_SOCKLEN_T)
#define _SOCKLEN_T
typedef unsigned int socklen_t;
#endif

__MOCK_BEGIN_C
#if _NO_XOPEN4 && (_NO_XOPEN5 || !MOCK_LATE)
int accept(int, void *, int *);
#elif MOCK_LATE
int accept(int, void *, socklen_t *);
#else
int accept(int, void *, size_t *);
#endif
__MOCK_END_C

#endif
