#include "compat.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

struct handler {
  struct handler *next;
  void (*function)(void);
};

// No lock: a signal handler may call quick_exit.
static struct handler *_Atomic newest;

XTC_SHARED int at_quick_exit(void (*function)(void)) {
  struct handler *handler = malloc(sizeof *handler);
  if (!handler)
    return xtc_fail(ENOMEM);
  *handler = (struct handler){newest, function};
  while (!atomic_compare_exchange_weak(&newest, &handler->next, handler)) {
  }
  return 0;
}

XTC_SHARED void quick_exit(int status) {
  for (struct handler *handler; (handler = newest);)
    if (atomic_compare_exchange_weak(&newest, &handler, handler->next))
      handler->function();
  _exit(status);
}
