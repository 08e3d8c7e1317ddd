#include "compat.h"
#include "resolver.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>

static int name_host(const union Address *address, char *name, size_t room, int flags) {
  int family = address->any.sa_family;
  const void *bytes = &address->v4.sin_addr;
#ifdef AF_INET6
  if (family == AF_INET6)
    bytes = &address->v6.sin6_addr;
#endif
  const struct hostent *found = family == AF_INET && !(flags & NI_NUMERICHOST)
                                    ? gethostbyaddr(bytes, sizeof(struct in_addr), family)
                                    : NULL;
  if (found) {
    int length = strcspn(found->h_name, flags & NI_NOFQDN ? "." : "");
    return (size_t)snprintf(name, room, "%.*s", length, found->h_name) < room ? 0 : EAI_OVERFLOW;
  }
  if (flags & NI_NAMEREQD)
    return EAI_NONAME;
  return inet_ntop(family, bytes, name, room) ? 0 : EAI_OVERFLOW;
}

static int name_service(int port, char *name, size_t room, int flags) {
  const struct servent *found =
      flags & NI_NUMERICSERV ? NULL : getservbyport(port, flags & NI_DGRAM ? "udp" : "tcp");
  size_t length =
      found ? strlcpy(name, found->s_name, room) : (size_t)snprintf(name, room, "%d", port);
  return length < room ? 0 : EAI_OVERFLOW;
}

XTC_API int getnameinfo(const struct sockaddr *given, socklen_t size, char *host,
                        socklen_t host_room, char *service, socklen_t service_room, int flags) {
  size_t needed = address_size(given->sa_family);
  if (!needed || (size_t)size < needed)
    return EAI_FAMILY;
  union Address address;
  memcpy(&address, given, needed);
  lock(&__xtc_resolver_lock);
  int error = host && host_room ? name_host(&address, host, host_room, flags) : 0;
  if (!error && service && service_room)
    error = name_service(address.v4.sin_port, service, service_room, flags);
  unlock(&__xtc_resolver_lock);
  return error;
}
