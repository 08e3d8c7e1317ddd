// Names are looked up with gethostbyname, and so in IPv4. An IPv6 address must be numeric.
#include "compat.h"
#include "resolver.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ADDRESSES = 35, MAX_PORT = 65535 };

struct Host {
  int count;
  union Address addresses[MAX_ADDRESSES];
  char name[NI_MAXHOST];
};

// One block holds an entry and all that it points to.
struct Entry {
  struct addrinfo info;
  union Address address;
  char name[];
};

static const struct Transport {
  int type, protocol;
  const char *name;
} transports[] = {{SOCK_STREAM, IPPROTO_TCP, "tcp"}, {SOCK_DGRAM, IPPROTO_UDP, "udp"}};

static void add_address(struct Host *host, int family, const void *bytes) {
  union Address *address = &host->addresses[host->count++];
  *address = (union Address){.any.sa_family = family};
  if (family == AF_INET)
    memcpy(&address->v4.sin_addr, bytes, sizeof(struct in_addr));
#ifdef AF_INET6
  else
    memcpy(&address->v6.sin6_addr, bytes, sizeof(struct in6_addr));
#endif
}

static int look_up_name(const char *name, struct Host *host) {
  lock(&__xtc_resolver_lock);
  const struct hostent *found = gethostbyname(name);
  int error = found ? 0 : h_errno == TRY_AGAIN ? EAI_AGAIN : EAI_NONAME;
  if (found) {
    strlcpy(host->name, found->h_name, sizeof host->name);
    for (char **each = found->h_addr_list; *each && host->count < MAX_ADDRESSES; each++)
      add_address(host, AF_INET, *each);
  }
  unlock(&__xtc_resolver_lock);
  return error;
}

static int find_host(const char *name, const struct addrinfo *hints, struct Host *host) {
  bool v4 = hints->ai_family == AF_UNSPEC || hints->ai_family == AF_INET;
  bool passive = hints->ai_flags & AI_PASSIVE;
  if (!name)
    name = v4 ? (passive ? "0.0.0.0" : "127.0.0.1") : (passive ? "::" : "::1");
  strlcpy(host->name, name, sizeof host->name);
  unsigned char bytes[16];
  for (size_t i = 0; i < sizeof families / sizeof *families; i++)
    if (inet_pton(families[i], name, bytes) == 1) {
      add_address(host, families[i], bytes);
      return hints->ai_family == AF_UNSPEC || hints->ai_family == families[i] ? 0 : EAI_NONAME;
    }
  return v4 && !(hints->ai_flags & AI_NUMERICHOST) ? look_up_name(name, host) : EAI_NONAME;
}

static bool is_number(const char *text) { return !text[strspn(text, "0123456789")]; }

// Returns -1 if the transport has no such service.
static int find_port(const char *service, const char *transport) {
  if (is_number(service)) {
    unsigned long port = strtoul(service, NULL, 10);
    return port <= MAX_PORT ? (int)port : -1;
  }
  lock(&__xtc_resolver_lock);
  const struct servent *found = getservbyname(service, transport);
  int port = found ? found->s_port : -1;
  unlock(&__xtc_resolver_lock);
  return port;
}

static struct addrinfo *new_entry(const union Address *address, int port, const char *name) {
  struct Entry *entry = calloc(1, sizeof *entry + (name ? strlen(name) + 1 : 0));
  if (!entry)
    return NULL;
  entry->address = *address;
  entry->address.v4.sin_port = port; // In the same place in both families.
  entry->info.ai_family = address->any.sa_family;
  entry->info.ai_addrlen = address_size(address->any.sa_family);
  entry->info.ai_addr = &entry->address.any;
  entry->info.ai_canonname = name ? strcpy(entry->name, name) : NULL;
  return &entry->info;
}

XTC_API void freeaddrinfo(struct addrinfo *list) {
  for (struct addrinfo *next; list; list = next) {
    next = list->ai_next;
    free(list);
  }
}

XTC_API int getaddrinfo(const char *name, const char *service, const struct addrinfo *hints,
                        struct addrinfo **result) {
  hints = hints ?: &(const struct addrinfo){0};
  if ((!name && !service) || (service && hints->ai_flags & AI_NUMERICSERV && !is_number(service)))
    return EAI_NONAME;
  if (hints->ai_family != AF_UNSPEC && !address_size(hints->ai_family))
    return EAI_FAMILY;
  struct Host host = {0};
  int error = find_host(name, hints, &host);
  if (error)
    return error;

  struct addrinfo *first = NULL, **last = &first;
  error = EAI_SOCKTYPE;
  for (size_t i = 0; i < sizeof transports / sizeof *transports; i++) {
    const struct Transport *transport = &transports[i];
    if ((hints->ai_socktype ?: transport->type) != transport->type ||
        (hints->ai_protocol ?: transport->protocol) != transport->protocol)
      continue;
    error = EAI_SERVICE;
    int port = find_port(service ?: "0", transport->name);
    for (int k = 0; port >= 0 && k < host.count; k++, last = &(*last)->ai_next) {
      bool named = !first && hints->ai_flags & AI_CANONNAME;
      if (!(*last = new_entry(&host.addresses[k], port, named ? host.name : NULL))) {
        freeaddrinfo(first);
        return EAI_MEMORY;
      }
      (*last)->ai_socktype = transport->type;
      (*last)->ai_protocol = transport->protocol;
    }
  }
  *result = first;
  return first ? 0 : error;
}
