/* socklen_t is missing, or is not what the calls take. X/Open's sendmsg is static. */
#ifndef _MOCK_SYS_SOCKET_H
#define _MOCK_SYS_SOCKET_H

#include <sys/types.h>

#if MOCK_LATE && !defined(_SOCKLEN_T)
#define _SOCKLEN_T
typedef unsigned int socklen_t;
#endif

#if _NO_XOPEN4 && (_NO_XOPEN5 || !MOCK_LATE)
typedef int __mock_length_t;
#elif MOCK_LATE
typedef socklen_t __mock_length_t;
#else
typedef size_t __mock_length_t;
#endif

#if !_NO_XOPEN4
struct msghdr;
static int sendmsg(int socket, const struct msghdr *message, int flags) { return 0; }
#endif

#include <core/sys/socket.h>

#endif
