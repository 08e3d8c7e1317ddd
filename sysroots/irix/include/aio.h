/* Reading and writing in the background. */
#ifndef __IRIX_AIO_H
#define __IRIX_AIO_H

#include <fcntl.h>
#include <signal.h>
#include <time.h>

/* measured: the place of the event, and libc's own words after the operation.
   guessed: the order of the first five members, and all the numbers */
struct aiocb {
  int aio_fildes;
  volatile void *aio_buf;
  size_t aio_nbytes;
  off_t aio_offset;
  int aio_reqprio;
  struct sigevent aio_sigevent;
  int aio_lio_opcode;
  unsigned long __reserved[16];
};

#define AIO_CANCELED 1
#define AIO_NOTCANCELED 2
#define AIO_ALLDONE 3
#define LIO_NOWAIT 1
#define LIO_WAIT 2
#define LIO_NOP 0
#define LIO_READ 1
#define LIO_WRITE 2

__IRIX_BEGIN_C
int aio_cancel(int, struct aiocb *);
int aio_error(const struct aiocb *);
int aio_fsync(int, struct aiocb *);
int aio_read(struct aiocb *);
ssize_t aio_return(struct aiocb *);
int aio_suspend(const struct aiocb *const *, int, const struct timespec *);
int aio_write(struct aiocb *);
int lio_listio(int, struct aiocb *const *, int, struct sigevent *);
__IRIX_END_C

#endif
