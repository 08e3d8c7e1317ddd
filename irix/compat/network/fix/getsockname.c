#include "compat.h"

#include <sys/socket.h>

XTC_LIBC(getsockname);

// For a local socket that has no name, IRIX gives no family either.
XTC_API int getsockname(int socket, struct sockaddr *address, socklen_t *size) {
  socklen_t room = *size;
  int result = libc_getsockname(socket, address, size);
  if (!result && !*size && (size_t)room >= sizeof address->sa_family) {
    address->sa_family = AF_UNIX;
    *size = sizeof address->sa_family;
  }
  return result;
}
