#ifndef __XTC_NETDB_H
#define __XTC_NETDB_H

#include <xtc/prelude.h>

#include <netinet/in.h>

/* A machine may lack getaddrinfo even where its header has it, so ours always takes its place. */
#pragma push_macro("addrinfo")
#pragma push_macro("getaddrinfo")
#pragma push_macro("freeaddrinfo")
#pragma push_macro("gai_strerror")
#pragma push_macro("getnameinfo")
#define addrinfo __irix_addrinfo
#define getaddrinfo __irix_getaddrinfo
#define freeaddrinfo __irix_freeaddrinfo
#define gai_strerror __irix_gai_strerror
#define getnameinfo __irix_getnameinfo
#include_next <netdb.h>
#pragma pop_macro("addrinfo")
#pragma pop_macro("getaddrinfo")
#pragma pop_macro("freeaddrinfo")
#pragma pop_macro("gai_strerror")
#pragma pop_macro("getnameinfo")

#undef AI_PASSIVE
#undef AI_CANONNAME
#undef AI_NUMERICHOST
#undef AI_NUMERICSERV
#undef AI_ADDRCONFIG
#undef AI_V4MAPPED
#undef AI_ALL
#define AI_PASSIVE 0x1
#define AI_CANONNAME 0x2
#define AI_NUMERICHOST 0x4
#define AI_NUMERICSERV 0x8
#define AI_ADDRCONFIG 0x10
#define AI_V4MAPPED 0x20
#define AI_ALL 0x40

#undef NI_NUMERICHOST
#undef NI_NUMERICSERV
#undef NI_NOFQDN
#undef NI_NAMEREQD
#undef NI_DGRAM
#undef NI_MAXHOST
#undef NI_MAXSERV
#define NI_NUMERICHOST 0x1
#define NI_NUMERICSERV 0x2
#define NI_NOFQDN 0x4
#define NI_NAMEREQD 0x8
#define NI_DGRAM 0x10
#define NI_MAXHOST 1025
#define NI_MAXSERV 32

#undef EAI_AGAIN
#undef EAI_BADFLAGS
#undef EAI_FAIL
#undef EAI_FAMILY
#undef EAI_MEMORY
#undef EAI_NONAME
#undef EAI_SERVICE
#undef EAI_SOCKTYPE
#undef EAI_SYSTEM
#undef EAI_OVERFLOW
#define EAI_AGAIN 2
#define EAI_BADFLAGS 3
#define EAI_FAIL 4
#define EAI_FAMILY 5
#define EAI_MEMORY 6
#define EAI_NONAME 8
#define EAI_SERVICE 9
#define EAI_SOCKTYPE 10
#define EAI_SYSTEM 11
#define EAI_OVERFLOW 14

struct addrinfo {
  int ai_flags;
  int ai_family;
  int ai_socktype;
  int ai_protocol;
  socklen_t ai_addrlen;
  char *ai_canonname;
  struct sockaddr *ai_addr;
  struct addrinfo *ai_next;
};

__XTC_BEGIN_C
int getaddrinfo(const char *, const char *, const struct addrinfo *, struct addrinfo **);
void freeaddrinfo(struct addrinfo *);
const char *gai_strerror(int);
int getnameinfo(const struct sockaddr *, socklen_t, char *, socklen_t, char *, socklen_t, int);
__XTC_END_C

#endif
