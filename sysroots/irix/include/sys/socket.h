/* Sockets. IRIX has no MSG_NOSIGNAL, SOCK_CLOEXEC or accept4. */
#ifndef __IRIX_SYS_SOCKET_H
#define __IRIX_SYS_SOCKET_H

#include <sys/types.h>
#include <sys/uio.h>

/* sourced (GNAT, qemu-irix, Rust's libc). Stream and datagram have the numbers of System V. */
#define SOCK_DGRAM 1
#define SOCK_STREAM 2
#define SOCK_RAW 4
#define SOCK_RDM 5
#define SOCK_SEQPACKET 6

#define AF_UNSPEC 0
#define AF_UNIX 1
#define AF_INET 2
#define AF_APPLETALK 16
#define AF_ROUTE 17
#define AF_INET6 24
#define AF_LINK 25
#define PF_UNSPEC AF_UNSPEC
#define PF_UNIX AF_UNIX
#define PF_INET AF_INET
#define PF_INET6 AF_INET6

#define SOL_SOCKET 0xffff
#define SO_DEBUG 0x1
#define SO_ACCEPTCONN 0x2
#define SO_REUSEADDR 0x4
#define SO_KEEPALIVE 0x8
#define SO_DONTROUTE 0x10
#define SO_BROADCAST 0x20
#define SO_USELOOPBACK 0x40
#define SO_LINGER 0x80
#define SO_OOBINLINE 0x100
#define SO_REUSEPORT 0x200
#define SO_SNDBUF 0x1001
#define SO_RCVBUF 0x1002
#define SO_SNDLOWAT 0x1003
#define SO_RCVLOWAT 0x1004
#define SO_SNDTIMEO 0x1005
#define SO_RCVTIMEO 0x1006
#define SO_ERROR 0x1007
#define SO_TYPE 0x1008

#define MSG_OOB 0x1
#define MSG_PEEK 0x2
#define MSG_DONTROUTE 0x4
#define MSG_EOR 0x8
#define MSG_TRUNC 0x10
#define MSG_CTRUNC 0x20
#define MSG_WAITALL 0x40
#define MSG_DONTWAIT 0x80

#define SHUT_RD 0
#define SHUT_WR 1
#define SHUT_RDWR 2
#define SOMAXCONN 1000

#ifndef _SOCKLEN_T
#define _SOCKLEN_T
typedef int socklen_t;
#endif
typedef unsigned short sa_family_t;

struct sockaddr {
  sa_family_t sa_family;
  char sa_data[14];
};

struct sockaddr_storage {
  sa_family_t ss_family;
  __extension__ long long __reserved[15];
};

struct linger {
  int l_onoff;
  int l_linger;
};

/* sourced (Rust's libc). This is 4.3BSD's, with bare descriptors in place of control messages. */
struct msghdr {
  void *msg_name;
  int msg_namelen;
  struct iovec *msg_iov;
  int msg_iovlen;
  void *msg_accrights;
  int msg_accrightslen;
};

__IRIX_BEGIN_C

int accept(int, struct sockaddr *, socklen_t *);
int bind(int, const struct sockaddr *, socklen_t);
int connect(int, const struct sockaddr *, socklen_t);
int getpeername(int, struct sockaddr *, socklen_t *);
int getsockname(int, struct sockaddr *, socklen_t *);
int getsockopt(int, int, int, void *, socklen_t *);
int listen(int, int);
int setsockopt(int, int, int, const void *, socklen_t);
int shutdown(int, int);
int socket(int, int, int);
int socketpair(int, int, int, int[2]);

int recv(int, void *, size_t, int);
int recvfrom(int, void *, size_t, int, struct sockaddr *, socklen_t *);
int recvmsg(int, struct msghdr *, int);
int send(int, const void *, size_t, int);
int sendmsg(int, const struct msghdr *, int);
int sendto(int, const void *, size_t, int, const struct sockaddr *, socklen_t);

__IRIX_END_C

#endif
