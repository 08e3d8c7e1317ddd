// What getaddrinfo and getnameinfo share. The headers of an early release have no IPv6.
#pragma once

#include "lock.h"

#include <netdb.h>
#include <stdbool.h>

// Guards the static results of gethostbyname and its kin.
extern pthread_mutex_t __xtc_resolver_lock;

union Address {
  struct sockaddr any;
  struct sockaddr_in v4;
#ifdef AF_INET6
  struct sockaddr_in6 v6;
#endif
};

static const int families[] = {
    AF_INET,
#ifdef AF_INET6
    AF_INET6,
#endif
};

// 0 for a family that is not known.
static inline size_t address_size(int family) {
#ifdef AF_INET6
  if (family == AF_INET6)
    return sizeof(struct sockaddr_in6);
#endif
  return family == AF_INET ? sizeof(struct sockaddr_in) : 0;
}
