#ifndef __XTC_POLL_H
#define __XTC_POLL_H

#include <xtc/prelude.h>

#include_next <poll.h>

#ifdef _GNU_SOURCE
#include <signal.h>
#include <time.h>

__XTC_BEGIN_C
int ppoll(struct pollfd *, nfds_t, const struct timespec *, const sigset_t *);
__XTC_END_C
#endif

#endif
