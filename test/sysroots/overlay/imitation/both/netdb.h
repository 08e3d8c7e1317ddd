/* A late release has getaddrinfo outside X/Open, though it may be absent at run time. */
#ifndef _MOCK_NETDB_H
#define _MOCK_NETDB_H

#include <core/netdb.h>

#if MOCK_LATE && _NO_XOPEN4 && _NO_XOPEN5
#define AI_PASSIVE 0x100
struct addrinfo {
  int ai_flags;
};
int getaddrinfo(const char *, const char *, const struct addrinfo *, struct addrinfo **);
#pragma optional getaddrinfo
#endif

#endif
