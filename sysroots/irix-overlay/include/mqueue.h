#ifndef __XTC_MQUEUE_H
#define __XTC_MQUEUE_H

#include <xtc/prelude.h>

#pragma push_macro("mq_open")
#pragma push_macro("mq_unlink")
#define mq_open __irix_mq_open
#define mq_unlink __irix_mq_unlink
#include_next <mqueue.h>
#pragma pop_macro("mq_open")
#pragma pop_macro("mq_unlink")
#include <time.h>

__XTC_BEGIN_C
mqd_t mq_open(const char *, int, ...) __XTC_WRAPPED(mq_open);
int mq_unlink(const char *) __XTC_WRAPPED(mq_unlink);
ssize_t mq_timedreceive(mqd_t, char *, size_t, unsigned int *, const struct timespec *);
int mq_timedsend(mqd_t, const char *, size_t, unsigned int, const struct timespec *);
__XTC_END_C

#endif
