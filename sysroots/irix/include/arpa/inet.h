/* Internet addresses as text. Only late releases have inet_ntop and inet_pton. */
#ifndef __IRIX_ARPA_INET_H
#define __IRIX_ARPA_INET_H

#include <netinet/in.h>

__IRIX_BEGIN_C

in_addr_t inet_addr(const char *);
int inet_aton(const char *, struct in_addr *);
char *inet_ntoa(struct in_addr);

in_addr_t inet_lnaof(struct in_addr);
struct in_addr inet_makeaddr(in_addr_t, in_addr_t);
in_addr_t inet_netof(struct in_addr);
in_addr_t inet_network(const char *);
__IRIX_END_C

#endif
