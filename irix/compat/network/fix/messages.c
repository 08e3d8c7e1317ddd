// libc's sendmsg and recvmsg carry an array of descriptors where POSIX has control messages.
#include "compat.h"
#include "no-signal.h"

#include <errno.h>
#include <limits.h>
#include <stddef.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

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
  struct muffling muffling = __xtc_muffle(&flags);
  return __xtc_unmuffle(&muffling, libc_sendmsg(socket, &old, flags));
}

enum { MOST_RIGHTS = 256 };

// Keeps as many descriptors as the caller has room for, and closes the rest.
static void give_rights(struct msghdr *message, const int *files, size_t count) {
  struct cmsghdr *rights = CMSG_FIRSTHDR(message);
  size_t room = rights ? (message->msg_controllen - CMSG_LEN(0)) / sizeof(int) : 0;
  for (; count > room; message->msg_flags |= MSG_CTRUNC)
    close(files[--count]);
  message->msg_controllen = count ? CMSG_LEN(count * sizeof(int)) : 0;
  if (count) {
    *rights = (struct cmsghdr){message->msg_controllen, SOL_SOCKET, SCM_RIGHTS};
    memcpy(CMSG_DATA(rights), files, count * sizeof(int));
  }
}

// libc reports no flags. So it is given more room than the caller has, which shows what was cut
// off.
XTC_API ssize_t recvmsg(int socket, struct msghdr *message, int flags) {
  int type, parts = message->msg_iovlen, files[MOST_RIGHTS];
  if (getsockopt(socket, SOL_SOCKET, SO_TYPE, &type, &(socklen_t){sizeof type}))
    return -1;
  if (parts < 0 || parts > IOV_MAX)
    return xtc_fail(EMSGSIZE);
  struct iovec vector[parts + 1];
  size_t room = 0;
  for (int i = 0; i < parts; i++)
    room += (vector[i] = message->msg_iov[i]).iov_len;
  vector[parts] = (struct iovec){&(char){0}, 1};

  struct msghdr old = {message->msg_name,
                       message->msg_namelen,
                       vector,
                       parts + (type != SOCK_STREAM),
                       files,
                       sizeof files,
                       0};
  int count = libc_recvmsg(socket, &old, flags);
  if (count < 0)
    return count;
  message->msg_namelen = old.msg_namelen;
  message->msg_flags = (flags & MSG_OOB) | ((size_t)count > room ? MSG_TRUNC : 0);
  give_rights(message, files, old.msg_controllen / sizeof(int));
  return (size_t)count > room ? room : (size_t)count;
}
