#include "compat.h"

#include <netinet/in.h>

#ifdef AF_INET6
XTC_API const struct in6_addr in6addr_any = IN6ADDR_ANY_INIT;
XTC_API const struct in6_addr in6addr_loopback = IN6ADDR_LOOPBACK_INIT;
#endif
