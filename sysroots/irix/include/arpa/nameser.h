/* The messages of the domain name system. The numbers are those of RFC 1035. */
#ifndef __IRIX_ARPA_NAMESER_H
#define __IRIX_ARPA_NAMESER_H

#include <sys/types.h>

#define PACKETSZ 512
#define MAXDNAME 256
#define MAXCDNAME 255
#define MAXLABEL 63
#define HFIXEDSZ 12
#define QFIXEDSZ 4
#define RRFIXEDSZ 10
#define INT16SZ 2
#define INT32SZ 4
#define INADDRSZ 4
#define INDIR_MASK 0xc0
#define NAMESERVER_PORT 53

#define QUERY 0
#define IQUERY 1
#define STATUS 2

#define NOERROR 0
#define FORMERR 1
#define SERVFAIL 2
#define NXDOMAIN 3
#define NOTIMP 4
#define REFUSED 5

#define T_A 1
#define T_NS 2
#define T_CNAME 5
#define T_SOA 6
#define T_NULL 10
#define T_WKS 11
#define T_PTR 12
#define T_HINFO 13
#define T_MINFO 14
#define T_MX 15
#define T_TXT 16
#define T_AAAA 28
#define T_SRV 33
#define T_AXFR 252
#define T_ANY 255

#define C_IN 1
#define C_CHAOS 3
#define C_HS 4
#define C_ANY 255

typedef struct {
  unsigned id : 16;
  unsigned qr : 1, opcode : 4, aa : 1, tc : 1, rd : 1;
  unsigned ra : 1, unused : 1, ad : 1, cd : 1, rcode : 4;
  unsigned qdcount : 16, ancount : 16, nscount : 16, arcount : 16;
} HEADER;

#define GETSHORT(value, at) ((value) = (uint16_t)((at)[0] << 8 | (at)[1]), (at) += INT16SZ)
#define GETLONG(value, at)                                                                         \
  ((value) = (uint32_t)(at)[0] << 24 | (at)[1] << 16 | (at)[2] << 8 | (at)[3], (at) += INT32SZ)
#define PUTSHORT(value, at)                                                                        \
  ((at)[0] = (value) >> 8 & 0xff, (at)[1] = (value) & 0xff, (at) += INT16SZ)
#define PUTLONG(value, at) (PUTSHORT((uint32_t)(value) >> 16, at), PUTSHORT(value, at))

#endif
