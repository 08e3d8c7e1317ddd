#include "compat.h"
#include "no-signal.h"

#include <sys/socket.h>

int libc_send(int, const void *, size_t, int) __asm__("send");
int libc_sendto(int, const void *, size_t, int, const struct sockaddr *, int) __asm__("sendto");

XTC_API ssize_t send(int socket, const void *data, size_t size, int flags) {
  struct muffling muffling = __xtc_muffle(&flags);
  return __xtc_unmuffle(&muffling, libc_send(socket, data, size, flags));
}

XTC_API ssize_t sendto(int socket, const void *data, size_t size, int flags,
                       const struct sockaddr *to, socklen_t to_size) {
  struct muffling muffling = __xtc_muffle(&flags);
  return __xtc_unmuffle(&muffling, libc_sendto(socket, data, size, flags, to, to_size));
}
