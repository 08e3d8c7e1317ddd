// The names of hosts, services and protocols, from the files and servers of this machine.
#include <arpa/inet.h>
#include <netdb.h>

#include "translate.h"

ASSERT_SAME(AF_INET);
ASSERT_SAME(TRY_AGAIN);
ASSERT_SAME(NO_DATA);

FORWARD(htonl, htons, inet_addr, ntohl, ntohs)

SERVE(int, inet_aton, const char *text, irix_in_addr *address) {
  return inet_aton(text, reinterpret_cast<in_addr *>(address));
}

SERVE(char *, inet_ntoa, irix_in_addr address) { return inet_ntoa({address.irix_s_addr}); }

static int hostError;
SERVE_ADDRESS(h_errno, &hostError)

static irix_hostent *adopt(hostent *host) {
  if (!host)
    hostError = h_errno;
  return sameLayout<irix_hostent>(host);
}

SERVE(irix_hostent *, gethostbyname, const char *name) { return adopt(gethostbyname(name)); }

SERVE(irix_hostent *, gethostbyaddr, const void *address, int size, int family) {
  return adopt(gethostbyaddr(address, size, family));
}

SERVE(irix_servent *, getservbyname, const char *name, const char *protocol) {
  return sameLayout<irix_servent>(getservbyname(name, protocol));
}

SERVE(irix_servent *, getservbyport, int port, const char *protocol) {
  return sameLayout<irix_servent>(getservbyport(port, protocol));
}

SERVE(irix_protoent *, getprotobyname, const char *name) {
  return sameLayout<irix_protoent>(getprotobyname(name));
}

SERVE(irix_protoent *, getprotobynumber, int number) {
  return sameLayout<irix_protoent>(getprotobynumber(number));
}

FORWARD(hstrerror)

SERVE(void, herror, const char *prefix) {
  h_errno = hostError;
  herror(prefix);
}
