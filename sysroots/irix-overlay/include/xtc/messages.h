/* POSIX's sendmsg and recvmsg, over the older ones. SCM_RIGHTS is the only control message. */
#ifndef __XTC_MESSAGES_H
#define __XTC_MESSAGES_H

#include <sys/uio.h>

#undef msg_control
#undef msg_controllen
#undef msg_flags
struct msghdr {
  void *msg_name;
  socklen_t msg_namelen;
  struct iovec *msg_iov;
  int msg_iovlen;
  void *msg_control;
  socklen_t msg_controllen;
  int msg_flags;
};

struct cmsghdr {
  socklen_t cmsg_len;
  int cmsg_level;
  int cmsg_type;
};

#undef SCM_RIGHTS
#undef CMSG_DATA
#undef CMSG_FIRSTHDR
#undef CMSG_LEN
#undef CMSG_NXTHDR
#undef CMSG_SPACE
#define SCM_RIGHTS 1
#define CMSG_DATA(header) ((unsigned char *)((header) + 1))
#define CMSG_LEN(size) (sizeof(struct cmsghdr) + (size))
#define CMSG_SPACE(size) CMSG_LEN(((size) + sizeof(int) - 1) / sizeof(int) * sizeof(int))
#define CMSG_FIRSTHDR(message) __XTC_CMSG_AT(message, (char *)(message)->msg_control)
#define CMSG_NXTHDR(message, header)                                                               \
  __XTC_CMSG_AT(message, (char *)(header) + CMSG_SPACE((header)->cmsg_len - CMSG_LEN(0)))
#define __XTC_CMSG_AT(message, place)                                                              \
  ((struct cmsghdr *)((size_t)((place) - (char *)(message)->msg_control) + CMSG_LEN(0) <=          \
                              (size_t)(message)->msg_controllen                                    \
                          ? (place)                                                                \
                          : 0))

__XTC_BEGIN_C
ssize_t recvmsg(int, struct msghdr *, int) __XTC_WRAPPED(recvmsg);
ssize_t sendmsg(int, const struct msghdr *, int) __XTC_WRAPPED(sendmsg);
__XTC_END_C

#endif
