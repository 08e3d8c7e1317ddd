#include "compat.h"
#include "deadline.h"

#include <errno.h>
#include <fcntl.h>
#include <mqueue.h>

// Waits until the queue is not full, or not empty.
static int await(mqd_t queue, bool to_send, size_t size, const struct timespec *deadline) {
  for (long pause = 0;;) {
    struct mq_attr state;
    if (mq_getattr(queue, &state))
      return -1;
    bool will_fail = to_send ? size > (size_t)state.mq_msgsize : size < (size_t)state.mq_msgsize;
    if (will_fail || state.mq_flags & O_NONBLOCK ||
        state.mq_curmsgs != (to_send ? state.mq_maxmsg : 0))
      return 0;
    int error = __xtc_pause_until(deadline, &pause);
    if (error)
      return xtc_fail(error);
  }
}

XTC_API ssize_t mq_timedreceive(mqd_t queue, char *message, size_t size, unsigned *priority,
                                const struct timespec *deadline) {
  return await(queue, false, size, deadline) ?: mq_receive(queue, message, size, priority);
}

XTC_API int mq_timedsend(mqd_t queue, const char *message, size_t size, unsigned priority,
                         const struct timespec *deadline) {
  return await(queue, true, size, deadline) ?: mq_send(queue, message, size, priority);
}
