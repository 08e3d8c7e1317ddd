/* The header of an IPv4 packet, from RFC 791. */
#ifndef __IRIX_NETINET_IP_H
#define __IRIX_NETINET_IP_H

#include <netinet/in.h>
#include <netinet/in_systm.h>

#define IPVERSION 4
#define IP_MAXPACKET 65535
#define IP_DF 0x4000
#define IP_MF 0x2000
#define MAXTTL 255

#define IPTOS_LOWDELAY 0x10
#define IPTOS_THROUGHPUT 0x08
#define IPTOS_RELIABILITY 0x04

#define IPOPT_EOL 0
#define IPOPT_NOP 1
#define IPOPT_RR 7
#define IPOPT_TS 68
#define IPOPT_LSRR 131
#define IPOPT_SSRR 137

struct ip {
  __extension__ unsigned char ip_v : 4, ip_hl : 4;
  unsigned char ip_tos;
  unsigned short ip_len;
  unsigned short ip_id;
  unsigned short ip_off;
  unsigned char ip_ttl;
  unsigned char ip_p;
  unsigned short ip_sum;
  struct in_addr ip_src, ip_dst;
};

#endif
