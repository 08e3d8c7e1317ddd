/* The header of a datagram, from RFC 768. */
#ifndef __IRIX_NETINET_UDP_H
#define __IRIX_NETINET_UDP_H

struct udphdr {
  unsigned short uh_sport;
  unsigned short uh_dport;
  unsigned short uh_ulen;
  unsigned short uh_sum;
};

#endif
