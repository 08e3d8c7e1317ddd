/* Internet addresses. Only late releases of 6.5 can open an IPv6 socket. */
#ifndef __IRIX_NETINET_IN_H
#define __IRIX_NETINET_IN_H

#include <sys/endian.h>
#include <sys/socket.h>

/* The numbers of the protocols themselves. */
#define IPPROTO_IP 0
#define IPPROTO_ICMP 1
#define IPPROTO_IGMP 2
#define IPPROTO_IPIP 4
#define IPPROTO_TCP 6
#define IPPROTO_EGP 8
#define IPPROTO_PUP 12
#define IPPROTO_UDP 17
#define IPPROTO_IDP 22
#define IPPROTO_IPV6 41
#define IPPROTO_ROUTING 43
#define IPPROTO_FRAGMENT 44
#define IPPROTO_ESP 50
#define IPPROTO_AH 51
#define IPPROTO_ICMPV6 58
#define IPPROTO_RAW 255
#define IPPORT_RESERVED 1024
#define INADDR_ANY 0x00000000U
#define INADDR_LOOPBACK 0x7f000001U
#define INADDR_BROADCAST 0xffffffffU
#define INADDR_NONE 0xffffffffU
#define IN_MULTICAST(address) (((address) & 0xf0000000U) == 0xe0000000U)
#define IN_CLASSA(address) (((address) & 0x80000000U) == 0)
#define IN_CLASSB(address) (((address) & 0xc0000000U) == 0x80000000U)
#define IN_CLASSC(address) (((address) & 0xe0000000U) == 0xc0000000U)
#define IN_CLASSD(address) IN_MULTICAST(address)
#define IN_CLASSA_NET 0xff000000U
#define IN_CLASSA_NSHIFT 24
#define IN_CLASSB_NET 0xffff0000U
#define IN_CLASSC_NET 0xffffff00U
#define IN_LOOPBACKNET 127

/* sourced (GNAT, Rust's libc) */
#define IP_HDRINCL 2
#define IP_TOS 3
#define IP_TTL 4
#define IP_RECVDSTADDR 7
#define IP_MULTICAST_IF 20
#define IP_MULTICAST_TTL 21
#define IP_MULTICAST_LOOP 22
#define IP_ADD_MEMBERSHIP 23
#define IP_DROP_MEMBERSHIP 24

typedef unsigned short in_port_t;
typedef unsigned int in_addr_t;

struct in_addr {
  in_addr_t s_addr;
};

struct sockaddr_in {
  sa_family_t sin_family;
  in_port_t sin_port;
  struct in_addr sin_addr;
  char sin_zero[8];
};

struct ip_mreq {
  struct in_addr imr_multiaddr;
  struct in_addr imr_interface;
};

struct in6_addr {
  unsigned char s6_addr[16];
} __attribute__((__aligned__(8)));

struct sockaddr_in6 {
  sa_family_t sin6_family;
  in_port_t sin6_port;
  unsigned int sin6_flowinfo;
  struct in6_addr sin6_addr;
  unsigned int sin6_scope_id;
};

__IRIX_BEGIN_C

uint32_t htonl(uint32_t);
uint16_t htons(uint16_t);
uint32_t ntohl(uint32_t);
uint16_t ntohs(uint16_t);

__IRIX_END_C

/* The network's byte order is the machine's. */
#define htonl(value) ((uint32_t)(value))
#define htons(value) ((uint16_t)(value))
#define ntohl(value) ((uint32_t)(value))
#define ntohs(value) ((uint16_t)(value))

#endif
