// The names of hosts, services and protocols, from the files and servers of this machine.
#include "names.h"

#include <arpa/inet.h>
#include <netdb.h>

#include "translate.h"

ASSERT_SAME(AF_INET);
ASSERT_SAME(TRY_AGAIN);
ASSERT_SAME(NO_DATA);

static in_addr toHost(irix_in_addr address) { return {address.irix_s_addr}; }

FORWARD(htonl, htons, inet_addr, inet_lnaof, inet_netof, inet_network, inet_ntoa, ntohl, ntohs)

SERVE(irix_in_addr, inet_makeaddr, unsigned network, unsigned host) {
  return {inet_makeaddr(network, host).s_addr};
}

SERVE(int, inet_aton, const char *text, irix_in_addr *address) {
  return inet_aton(text, reinterpret_cast<in_addr *>(address));
}

int irixHostError;
SERVE_ADDRESS(h_errno, &irixHostError)

static irix_hostent *adopt(hostent *host) {
  if (!host)
    irixHostError = h_errno;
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

SERVE(irix_hostent *, gethostent) { return sameLayout<irix_hostent>(gethostent()); }
SERVE(irix_netent *, getnetent) { return sameLayout<irix_netent>(getnetent()); }
SERVE(irix_protoent *, getprotoent) { return sameLayout<irix_protoent>(getprotoent()); }
SERVE(irix_servent *, getservent) { return sameLayout<irix_servent>(getservent()); }
SERVE(irix_netent *, getnetbyname, const char *name) {
  return sameLayout<irix_netent>(getnetbyname(name));
}
SERVE(irix_netent *, getnetbyaddr, unsigned network, int family) {
  return sameLayout<irix_netent>(getnetbyaddr(network, family));
}

FORWARD(endhostent, endnetent, endprotoent, endservent, hstrerror, innetgr, sethostent, setnetent,
        setprotoent, setservent)

SERVE(void, herror, const char *prefix) {
  h_errno = irixHostError;
  herror(prefix);
}
