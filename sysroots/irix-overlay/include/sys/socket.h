#ifndef __XTC_SYS_SOCKET_H
#define __XTC_SYS_SOCKET_H

#include <xtc/prelude.h>

/* Outside X/Open the socket calls take an int *, but 6.5.17 and 6.5.18 make socklen_t unsigned. */
#if _NO_XOPEN4 && _NO_XOPEN5 && !defined(_SOCKLEN_T)
#define _SOCKLEN_T
typedef int socklen_t;
#endif

/* Which struct msghdr IRIX has depends on the mode. */
#pragma push_macro("msghdr")
#pragma push_macro("cmsghdr")
#pragma push_macro("sendmsg")
#pragma push_macro("recvmsg")
#define msghdr __irix_msghdr
#define cmsghdr __irix_cmsghdr
#define sendmsg __irix_sendmsg
#define recvmsg __irix_recvmsg
#include_next <sys/socket.h>
#pragma pop_macro("msghdr")
#pragma pop_macro("cmsghdr")
#pragma pop_macro("sendmsg")
#pragma pop_macro("recvmsg")

/* Earlier releases have no such type, and take a size_t * in X/Open 4 alone. */
#ifndef _SOCKLEN_T
#define _SOCKLEN_T
#if _NO_XOPEN4
typedef int socklen_t;
#else
typedef size_t socklen_t;
#endif
#endif

#ifndef AF_LOCAL
#define AF_LOCAL AF_UNIX
#endif
#ifndef PF_LOCAL
#define PF_LOCAL PF_UNIX
#endif

#include <xtc/messages.h>

#endif
