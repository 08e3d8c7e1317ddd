// libc's sendmsg and recvmsg carry an array of descriptors where POSIX has control messages.
#include "compat.h"

#include <errno.h>
#include <stddef.h>
#include <sys/socket.h>

// The two structures differ only in that, and in the flags at the end.
int libc_sendmsg(int, const struct msghdr *, int) __asm__("sendmsg");
int libc_recvmsg(int, struct msghdr *, int) __asm__("recvmsg");

XTC_API ssize_t sendmsg(int socket, const struct msghdr *message, int flags) {
  const struct cmsghdr *rights = CMSG_FIRSTHDR(message);
  if (rights && (rights->cmsg_level != SOL_SOCKET || rights->cmsg_type != SCM_RIGHTS ||
                 (size_t)rights->cmsg_len < CMSG_LEN(0) || CMSG_NXTHDR(message, rights)))
    return xtc_fail(EINVAL);
  struct msghdr old = *message;
  old.msg_control = rights ? CMSG_DATA(rights) : NULL;
  old.msg_controllen = rights ? rights->cmsg_len - CMSG_LEN(0) : 0;
  return libc_sendmsg(socket, &old, flags);
}

XTC_API ssize_t recvmsg(int socket, struct msghdr *message, int flags) {
  struct cmsghdr *rights = CMSG_FIRSTHDR(message);
  struct msghdr old = *message;
  old.msg_control = rights ? CMSG_DATA(rights) : NULL;
  old.msg_controllen = rights ? message->msg_controllen - CMSG_LEN(0) : 0;
  int count = libc_recvmsg(socket, &old, flags);
  if (count < 0)
    return count;
  message->msg_namelen = old.msg_namelen;
  message->msg_controllen = rights && old.msg_controllen ? CMSG_LEN(old.msg_controllen) : 0;
  message->msg_flags = 0;
  if (message->msg_controllen)
    *rights = (struct cmsghdr){message->msg_controllen, SOL_SOCKET, SCM_RIGHTS};
  return count;
}
