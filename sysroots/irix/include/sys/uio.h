/* Scattered reads and gathered writes. */
#ifndef __IRIX_SYS_UIO_H
#define __IRIX_SYS_UIO_H

#include <sys/types.h>

/* sourced (qemu-irix) */
struct iovec {
  void *iov_base;
  size_t iov_len;
};

__IRIX_BEGIN_C

ssize_t readv(int, const struct iovec *, int);
ssize_t writev(int, const struct iovec *, int);

__IRIX_END_C

#endif
