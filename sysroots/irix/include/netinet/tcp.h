/* The options of TCP. */
#ifndef __IRIX_NETINET_TCP_H
#define __IRIX_NETINET_TCP_H

#include <netinet/in.h>

/* sourced (GNAT, mogrix) */
#define TCP_NODELAY 1
#define TCP_MAXSEG 2

#endif
