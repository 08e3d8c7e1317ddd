/* Waiting on descriptors. */
#ifndef __IRIX_POLL_H
#define __IRIX_POLL_H

#include <internal/base.h>

/* sourced (mogrix) */
#define POLLIN 0x1
#define POLLPRI 0x2
#define POLLOUT 0x4
#define POLLERR 0x8
#define POLLHUP 0x10
#define POLLNVAL 0x20
#define POLLRDNORM 0x40
#define POLLRDBAND 0x80
#define POLLWRNORM POLLOUT
#define POLLWRBAND 0x100

typedef unsigned long nfds_t;

struct pollfd {
  int fd;
  short events;
  short revents;
};

__IRIX_BEGIN_C

int poll(struct pollfd *, nfds_t, int);

__IRIX_END_C

#endif
