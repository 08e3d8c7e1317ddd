#include "compat.h"

#include <net/soioctl.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

XTC_API int sockatmark(int socket) {
  int is_at_mark;
  return ioctl(socket, SIOCATMARK, &is_at_mark) ?: is_at_mark;
}
