/* The IPv4 addresses of the interfaces. IRIX has no such header. */
#ifndef __XTC_IFADDRS_H
#define __XTC_IFADDRS_H

#include <sys/socket.h>

struct ifaddrs {
  struct ifaddrs *ifa_next;
  char *ifa_name;
  unsigned int ifa_flags;
  struct sockaddr *ifa_addr;
  struct sockaddr *ifa_netmask;
  struct sockaddr *ifa_dstaddr;
  void *ifa_data;
};
#undef ifa_broadaddr
#define ifa_broadaddr ifa_dstaddr

__XTC_BEGIN_C
void freeifaddrs(struct ifaddrs *);
int getifaddrs(struct ifaddrs **);
__XTC_END_C

#endif
