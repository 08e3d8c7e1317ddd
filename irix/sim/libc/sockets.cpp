// Sockets. Linux on MIPS took most of its numbers from IRIX, but not AF_INET6 or the flags.
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stddef.h>
#include <string.h>
#include <sys/socket.h>

#include "cancellation.h"
#include "translate.h"

ASSERT_SAME(SOCK_DGRAM);
ASSERT_SAME(SOCK_STREAM);
ASSERT_SAME(SOL_SOCKET);
ASSERT_SAME(SHUT_RDWR);
static_assert(offsetof(irix_sockaddr_in6, irix_sin6_scope_id) ==
              offsetof(sockaddr_in6, sin6_scope_id));

static constexpr Constant families[] = {BOTH(AF_UNSPEC), BOTH(AF_UNIX), BOTH(AF_INET),
                                        BOTH(AF_INET6)};
static constexpr Constant types[] = {BOTH(SOCK_DGRAM), BOTH(SOCK_STREAM), BOTH(SOCK_RAW),
                                     BOTH(SOCK_SEQPACKET)};
static constexpr Constant messageFlags[] = {BOTH(MSG_OOB), BOTH(MSG_PEEK),    BOTH(MSG_DONTROUTE),
                                            BOTH(MSG_EOR), BOTH(MSG_WAITALL), BOTH(MSG_DONTWAIT)};

/// An address as the host has it.
struct Address {
  sockaddr_storage storage{};
  socklen_t size = sizeof storage;

  Address() = default;
  Address(const void *irix, size_t given) {
    size = !irix ? 0 : given < size ? given : size;
    memcpy(&storage, irix, size);
    storage.ss_family = hostValue(families, storage.ss_family);
  }
  sockaddr *get() { return size ? reinterpret_cast<sockaddr *>(&storage) : nullptr; }

  /// Hands it to the program, if the call that has returned `result` succeeded.
  int give(int result, void *irix, irix_socklen_t *room) {
    if (result < 0 || !irix)
      return result;
    // IRIX gives a local socket that has no name no family either.
    if (storage.ss_family == AF_UNIX && size <= sizeof storage.ss_family)
      size = 0;
    if (size && storage.ss_family == AF_INET6)
      size = sizeof(irix_sockaddr_in6);
    storage.ss_family = irixValue(families, storage.ss_family);
    memcpy(irix, &storage, size < socklen_t(*room) ? size : *room);
    *room = size;
    return result;
  }
};

FORWARD(listen, shutdown)

SERVE(int, socket, int family, int type, int protocol) {
  return socket(hostValue(families, family), hostValue(types, type), protocol);
}

SERVE(int, socketpair, int family, int type, int protocol, int *pair) {
  return socketpair(hostValue(families, family), hostValue(types, type), protocol, pair);
}

template <auto call> static int withAddress(int socket, const void *irix, int size) {
  Address address(irix, size);
  CancellationPoint point;
  return call(socket, address.get(), address.size);
}

template <auto call> static int forAddress(int socket, void *irix, irix_socklen_t *room) {
  Address address;
  CancellationPoint point;
  return address.give(call(socket, address.get(), &address.size), irix, room);
}

SERVE_AS(bind, irix_bind, withAddress<bind>)
SERVE_AS(connect, irix_connect, withAddress<connect>)
SERVE_AS(accept, irix_accept, forAddress<accept>)
SERVE_AS(getpeername, irix_getpeername, forAddress<getpeername>)
SERVE_AS(getsockname, irix_getsockname, forAddress<getsockname>)

SERVE(int, sendto, int socket, const void *data, size_t size, int flags, const void *to, int room) {
  Address address(to, room);
  CancellationPoint point;
  return sendto(socket, data, size, hostFlags(messageFlags, flags), address.get(), address.size);
}

SERVE(int, recvfrom, int socket, void *data, size_t size, int flags, void *from, int *room) {
  Address address;
  flags = hostFlags(messageFlags, flags);
  CancellationPoint point;
  return address.give(recvfrom(socket, data, size, flags, address.get(), &address.size), from,
                      room);
}

SERVE(int, send, int socket, const void *data, size_t size, int flags) {
  return serve_sendto(socket, data, size, flags, nullptr, 0);
}

SERVE(int, recv, int socket, void *data, size_t size, int flags) {
  return serve_recvfrom(socket, data, size, flags, nullptr, nullptr);
}

/// A message as the host has it, with one control message for IRIX's array of descriptors.
struct Message : msghdr {
  static constexpr int maxRights = 256 * sizeof(int);
  alignas(cmsghdr) char control[CMSG_SPACE(maxRights)] = {};

  Message(const irix_msghdr &irix, Address &address) : msghdr{} {
    int rights = irix.irix_msg_accrights ? irix.irix_msg_accrightslen : 0;
    msg_name = address.get();
    msg_namelen = address.size;
    msg_iov = reinterpret_cast<iovec *>(irix.irix_msg_iov);
    msg_iovlen = irix.irix_msg_iovlen;
    msg_control = rights ? control : nullptr;
    msg_controllen = rights ? CMSG_LEN(rights < maxRights ? rights : maxRights) : 0;
  }
};

SERVE(int, sendmsg, int socket, const irix_msghdr *irix, int flags) {
  Address address(irix->irix_msg_name, irix->irix_msg_namelen);
  Message host(*irix, address);
  if (cmsghdr *rights = CMSG_FIRSTHDR(&host)) {
    *rights = {host.msg_controllen, SOL_SOCKET, SCM_RIGHTS};
    memcpy(CMSG_DATA(rights), irix->irix_msg_accrights, rights->cmsg_len - CMSG_LEN(0));
  }
  CancellationPoint point;
  return sendmsg(socket, &host, hostFlags(messageFlags, flags));
}

SERVE(int, recvmsg, int socket, irix_msghdr *irix, int flags) {
  Address address;
  Message host(*irix, address);
  CancellationPoint point;
  int count = recvmsg(socket, &host, hostFlags(messageFlags, flags));
  if (count < 0)
    return count;
  cmsghdr *rights = CMSG_FIRSTHDR(&host);
  irix->irix_msg_accrightslen = rights ? rights->cmsg_len - CMSG_LEN(0) : 0;
  if (rights)
    memcpy(irix->irix_msg_accrights, CMSG_DATA(rights), irix->irix_msg_accrightslen);
  address.size = host.msg_namelen;
  return address.give(count, irix->irix_msg_name, &irix->irix_msg_namelen);
}

static int hostOption(int level, int option) {
  static constexpr Constant socket[] = {BOTH(SO_DEBUG),     BOTH(SO_ACCEPTCONN), BOTH(SO_REUSEADDR),
                                        BOTH(SO_KEEPALIVE), BOTH(SO_DONTROUTE),  BOTH(SO_BROADCAST),
                                        BOTH(SO_LINGER),    BOTH(SO_OOBINLINE),  BOTH(SO_SNDBUF),
                                        BOTH(SO_RCVBUF),    BOTH(SO_SNDTIMEO),   BOTH(SO_RCVTIMEO),
                                        BOTH(SO_REUSEPORT), BOTH(SO_SNDLOWAT),   BOTH(SO_RCVLOWAT),
                                        BOTH(SO_ERROR),     BOTH(SO_TYPE)};
  static constexpr Constant ip[] = {BOTH(IP_HDRINCL),
                                    BOTH(IP_TOS),
                                    BOTH(IP_TTL),
                                    BOTH(IP_MULTICAST_IF),
                                    BOTH(IP_MULTICAST_TTL),
                                    BOTH(IP_MULTICAST_LOOP),
                                    BOTH(IP_ADD_MEMBERSHIP),
                                    BOTH(IP_DROP_MEMBERSHIP)};
  static constexpr Constant tcp[] = {BOTH(TCP_NODELAY), BOTH(TCP_MAXSEG)};
  return level == SOL_SOCKET    ? hostValue(socket, option)
         : level == IPPROTO_IP  ? hostValue(ip, option)
         : level == IPPROTO_TCP ? hostValue(tcp, option)
                                : invalid;
}

static bool isTimeLimit(int level, int option) {
  return level == SOL_SOCKET && (option == SO_SNDTIMEO || option == SO_RCVTIMEO);
}

SERVE(int, setsockopt, int socket, int level, int option, const void *value, int size) {
  if ((option = hostOption(level, option)) == invalid)
    return fail(ENOPROTOOPT);
  if (!isTimeLimit(level, option))
    return setsockopt(socket, level, option, value, size);
  timeval limit = hostTime(*static_cast<const irix_timeval *>(value));
  return setsockopt(socket, level, option, &limit, sizeof limit);
}

SERVE(int, getsockopt, int socket, int level, int option, void *value, int *room) {
  if ((option = hostOption(level, option)) == invalid)
    return fail(ENOPROTOOPT);
  if (getsockopt(socket, level, option, value, reinterpret_cast<socklen_t *>(room)) != 0)
    return -1;
  if (isTimeLimit(level, option))
    *static_cast<irix_timeval *>(value) = irixTime(*static_cast<timeval *>(value));
  else if (level == SOL_SOCKET && option == SO_ERROR)
    *static_cast<int *>(value) = toIrixError(*static_cast<int *>(value));
  return 0;
}
