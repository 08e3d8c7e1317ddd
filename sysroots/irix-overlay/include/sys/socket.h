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
#pragma push_macro("getsockname")
#pragma push_macro("send")
#pragma push_macro("sendto")
#define getsockname __irix_getsockname
#define send __irix_send
#define sendto __irix_sendto
#include_next <sys/socket.h>
#pragma pop_macro("getsockname")
#pragma pop_macro("send")
#pragma pop_macro("sendto")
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

/* A bit that IRIX does not use. The wrappers take it out. */
#undef MSG_NOSIGNAL
#define MSG_NOSIGNAL 0x40000000

__XTC_BEGIN_C
int getsockname(int, struct sockaddr *__restrict, socklen_t *__restrict) __XTC_WRAPPED(getsockname);
ssize_t send(int, const void *, size_t, int) __XTC_WRAPPED(send);
ssize_t sendto(int, const void *, size_t, int, const struct sockaddr *, socklen_t)
    __XTC_WRAPPED(sendto);
int sockatmark(int);
__XTC_END_C

#include <xtc/messages.h>

#endif
