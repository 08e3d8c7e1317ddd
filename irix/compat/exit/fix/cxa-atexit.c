// One list of exit handlers for the process, so that atexit functions and static destructors run
// in the reverse order of their registration whichever object they are in.
//
// Each object's _fini calls __cxa_finalize. libc's own atexit is never used: it holds about 32
// entries, and would keep a pointer into a library after dlclose.
#include "compat.h"
#include "lock.h"

#include <errno.h>
#include <stdlib.h>

struct handler {
  struct handler *next;
  void (*function)(void *);
  void *argument;
  void *object;
};

extern void *__dso_handle __attribute__((visibility("hidden")));

static struct handler *newest;
static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;

XTC_SHARED int __cxa_atexit(void (*function)(void *), void *argument, void *object) {
  struct handler *handler = malloc(sizeof *handler);
  if (!handler)
    return xtc_fail(ENOMEM);
  lock(&mutex);
  *handler = (struct handler){newest, function, argument, object};
  newest = handler;
  unlock(&mutex);
  return 0;
}

static struct handler *take_newest(void *object) {
  lock(&mutex);
  struct handler **link = &newest;
  while (*link && object && (*link)->object != object)
    link = &(*link)->next;
  struct handler *handler = *link;
  if (handler)
    *link = handler->next;
  unlock(&mutex);
  return handler;
}

XTC_SHARED void __cxa_finalize(void *object) {
  // The object that holds the list is going; usually it is the program, at exit. Run everything.
  if (object == &__dso_handle)
    object = NULL;
  // One at a time and unlocked, since a handler may register another.
  for (struct handler *handler; (handler = take_newest(object)); free(handler))
    handler->function(handler->argument);
}
