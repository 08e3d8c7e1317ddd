/* POSIX's message queues. The name of one is a path. */
#ifndef __IRIX_MQUEUE_H
#define __IRIX_MQUEUE_H

#include <fcntl.h>
#include <signal.h>
#include <time.h>

/* guessed: POSIX's members in POSIX's order, with room to spare */
typedef int mqd_t;
struct mq_attr {
  long mq_flags;
  long mq_maxmsg;
  long mq_msgsize;
  long mq_curmsgs;
  long __reserved[16];
};

__IRIX_BEGIN_C
int mq_close(mqd_t);
int mq_getattr(mqd_t, struct mq_attr *);
int mq_notify(mqd_t, const struct sigevent *);
mqd_t mq_open(const char *, int, ...);
ssize_t mq_receive(mqd_t, char *, size_t, unsigned int *);
int mq_send(mqd_t, const char *, size_t, unsigned int);
int mq_setattr(mqd_t, const struct mq_attr *, struct mq_attr *);
int mq_unlink(const char *);
__IRIX_END_C

#endif
