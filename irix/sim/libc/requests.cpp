// ioctl, for the requests that the sysroot names, and STREAMS, which no file here has.
#include <fcntl.h>
#include <net/if.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>

#include "translate.h"

static int listInterfaces(int socket, irix_ifconf &irix) {
  ifreq all[64];
  ifconf host{sizeof all, {reinterpret_cast<char *>(all)}};
  if (ioctl(socket, SIOCGIFCONF, &host) != 0)
    return -1;
  size_t count = 0;
  for (; count < host.ifc_len / sizeof(ifreq) && count < irix.irix_ifc_len / sizeof(irix_ifreq);
       count++)
    memcpy(irix.irix_ifc_req + count, all + count, sizeof(irix_ifreq));
  irix.irix_ifc_len = count * sizeof(irix_ifreq);
  return 0;
}

static int askInterface(int socket, unsigned request, irix_ifreq &irix) {
  static constexpr Constant flags[] = {
      BOTH(IFF_UP),      BOTH(IFF_BROADCAST), BOTH(IFF_LOOPBACK), BOTH(IFF_POINTOPOINT),
      BOTH(IFF_RUNNING), BOTH(IFF_NOARP),     BOTH(IFF_PROMISC),  BOTH(IFF_MULTICAST)};
  ifreq host = {};
  memcpy(host.ifr_name, irix.irix_ifr_name, IFNAMSIZ);
  if (ioctl(socket, request, &host) != 0)
    return -1;
  memcpy(&irix, &host, sizeof irix);
  if (request == SIOCGIFFLAGS)
    irix.irix_ifr_flags = irixFlags(flags, host.ifr_flags);
  return 0;
}

static int control(int file, int request, void *argument) {
  static constexpr Constant plain[] = {
      BOTH(FIONBIO),   BOTH(FIONREAD),   BOTH(FIOASYNC),   BOTH(SIOCATMARK), BOTH(TIOCGPGRP),
      BOTH(TIOCSPGRP), BOTH(TIOCGWINSZ), BOTH(TIOCSWINSZ), BOTH(TIOCNOTTY),  BOTH(TIOCSTI),
      BOTH(TIOCEXCL),  BOTH(TIOCNXCL),   BOTH(TIOCMSET),   BOTH(TIOCMBIS),   BOTH(TIOCMBIC),
      BOTH(TIOCMGET),  BOTH(TIOCOUTQ),   BOTH(TIOCCBRK),   BOTH(TIOCSBRK)};
  static constexpr Constant ofInterfaces[] = {BOTH(SIOCGIFFLAGS), BOTH(SIOCGIFADDR),
                                              BOTH(SIOCGIFDSTADDR), BOTH(SIOCGIFBRDADDR),
                                              BOTH(SIOCGIFNETMASK)};
  if (request == int(irix_SIOCGIFCONF))
    return listInterfaces(file, *static_cast<irix_ifconf *>(argument));
  if (int host = hostValue(ofInterfaces, request); host != invalid)
    return askInterface(file, host, *static_cast<irix_ifreq *>(argument));
  if (int host = hostValue(plain, request); host != invalid)
    return ioctl(file, unsigned(host), argument);
  return fcntl(file, F_GETFD) < 0 ? -1 : fail(EINVAL);
}

SERVE_VARIADIC(int, ioctl, int file, int request, ...) {
  WITH_ARGUMENTS(request, control(file, request, va_arg(arguments, void *)));
}

SERVE(int, isastream, int file) { return fcntl(file, F_GETFD) < 0 ? -1 : 0; }
SERVE(int, fattach, int, const char *) { return fail(EINVAL); }
SERVE(int, fdetach, const char *) { return fail(EINVAL); }

static int refuseMessage(int file, auto...) { return serve_isastream(file) ?: fail(ENOSTR); }
#define REFUSE_MESSAGE(name) SERVE_AS(name, irix_##name, refuseMessage)
FOR_EACH(REFUSE_MESSAGE, getmsg, getpmsg, putmsg, putpmsg)
