#ifndef __XTC_NETINET_IN_H
#define __XTC_NETINET_IN_H

#include <xtc/prelude.h>

#include <sys/socket.h>

#include_next <netinet/in.h>

#ifndef INET_ADDRSTRLEN
#define INET_ADDRSTRLEN 16
#endif
#ifndef INET6_ADDRSTRLEN
#define INET6_ADDRSTRLEN 46
#endif

/* A sysroot has these, if at all, together. */
#if defined(AF_INET6) && !defined(IN6_IS_ADDR_LOOPBACK)
#include <xtc/in6.h>
#endif

#include <xtc/multicast.h>

#endif
