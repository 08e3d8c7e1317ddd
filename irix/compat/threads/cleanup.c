// Each thread's newest clean-up handler is the value of a key, whose destructor runs them all.
// IRIX ends a thread without unwinding it, so their records are still on its stack then.
#include "compat.h"
#include "process.h"

#include <pthread.h>
#include <stdlib.h>

// <pthread.h> leaves this out if the sysroot has macros of its own.
#undef pthread_cleanup_push
#undef pthread_cleanup_pop
#include <xtc/cleanup.h>

static void run_all(void *newest) {
  for (struct __xtc_cleanup *each = newest; each; each = each->__outer)
    each->__function(each->__argument);
}

static bool owns_key;

// A key that is made first has its destructor run first, as POSIX wants of these handlers.
__attribute__((constructor(101))) static void make_key(void) {
  if (PROCESS.has_cleanup_key)
    return;
  if (pthread_key_create(&PROCESS.cleanup_key, run_all))
    abort();
  owns_key = PROCESS.has_cleanup_key = true;
}

// This library is being unloaded, and the destructor with it. The next handler makes a new key.
__attribute__((destructor(101))) static void drop_key(void) {
  if (owns_key)
    PROCESS.has_cleanup_key = false, pthread_key_delete(PROCESS.cleanup_key);
}

void __xtc_push_cleanup(struct __xtc_cleanup *handler, void (*function)(void *), void *argument) {
  if (!PROCESS.has_cleanup_key) {
    pthread_mutex_lock(&PROCESS.mutex);
    make_key();
    pthread_mutex_unlock(&PROCESS.mutex);
  }
  *handler =
      (struct __xtc_cleanup){pthread_getspecific(PROCESS.cleanup_key), function, argument, true};
  pthread_setspecific(PROCESS.cleanup_key, handler);
}

void __xtc_pop_cleanup(struct __xtc_cleanup *handler) {
  pthread_setspecific(PROCESS.cleanup_key, handler->__outer);
  if (handler->__run)
    handler->__function(handler->__argument);
}
