/* Names for multicast that IRIX may lack. No kernel has an option with one of these numbers, so
 * setsockopt fails with ENOPROTOOPT. */
#ifndef __XTC_XTC_MULTICAST_H
#define __XTC_XTC_MULTICAST_H

#if defined(AF_INET6) && !defined(IPV6_JOIN_GROUP)
#define IPV6_UNICAST_HOPS 0x7801
#define IPV6_MULTICAST_IF 0x7802
#define IPV6_MULTICAST_HOPS 0x7803
#define IPV6_MULTICAST_LOOP 0x7804
#define IPV6_JOIN_GROUP 0x7805
#define IPV6_LEAVE_GROUP 0x7806

struct ipv6_mreq {
  struct in6_addr ipv6mr_multiaddr;
  unsigned int ipv6mr_interface;
};
#endif

#if defined(AF_INET6) && !defined(IPV6_V6ONLY)
#define IPV6_V6ONLY 0x7807
#endif

#if defined(AF_INET6) && !defined(IPV6_ADD_MEMBERSHIP)
#define IPV6_ADD_MEMBERSHIP IPV6_JOIN_GROUP
#define IPV6_DROP_MEMBERSHIP IPV6_LEAVE_GROUP
#endif

#if defined(AF_INET6) && !defined(IP_ADD_SOURCE_MEMBERSHIP)
#define IP_ADD_SOURCE_MEMBERSHIP 0x7808
#define IP_DROP_SOURCE_MEMBERSHIP 0x7809
#define MCAST_JOIN_SOURCE_GROUP 0x780a
#define MCAST_LEAVE_SOURCE_GROUP 0x780b

struct ip_mreq_source {
  struct in_addr imr_multiaddr, imr_sourceaddr, imr_interface;
};

struct group_source_req {
  unsigned int gsr_interface;
  struct sockaddr_storage gsr_group, gsr_source;
};
#endif

#endif
