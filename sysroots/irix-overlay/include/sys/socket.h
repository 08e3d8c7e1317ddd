#ifndef __XTC_SYS_SOCKET_H
#define __XTC_SYS_SOCKET_H

#include <xtc/prelude.h>

/* Outside X/Open the socket calls take an int *, but 6.5.17 and 6.5.18 make socklen_t unsigned. */
#if _NO_XOPEN4 && _NO_XOPEN5 && !defined(_SOCKLEN_T)
#define _SOCKLEN_T
typedef int socklen_t;
#endif

#include_next <sys/socket.h>

/* Earlier releases have no such type, and take a size_t * in X/Open 4 alone. */
#ifndef _SOCKLEN_T
#define _SOCKLEN_T
#if _NO_XOPEN4
typedef int socklen_t;
#else
typedef size_t socklen_t;
#endif
#endif

#endif
