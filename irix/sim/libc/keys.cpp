// Thread-specific values. glibc holds them, but its threads outlive IRIX's, so it destroys none.
#include "keys.h"

#include <limits.h>
#include <pthread.h>

#include "translate.h"

static void (*destructors[PTHREAD_KEYS_MAX])(void *);
static bool isLive[PTHREAD_KEYS_MAX];

// Their errors have the same numbers on both sides.
ASSERT_SAME(EINVAL);
ASSERT_SAME(ENOMEM);
FORWARD(pthread_getspecific, pthread_setspecific)

SERVE(int, pthread_key_create, irix_pthread_key_t *key, void (*destroy)(void *)) {
  if (int error = pthread_key_create(sameLayout<pthread_key_t>(key), nullptr))
    return toIrixError(error);
  destructors[*key] = destroy;
  isLive[*key] = true;
  return 0;
}

SERVE(int, pthread_key_delete, pthread_key_t key) {
  if (key < PTHREAD_KEYS_MAX)
    isLive[key] = false;
  return pthread_key_delete(key);
}

void destroyKeyValues() {
  // A destructor may set a value again. What is left after the last round is dropped.
  bool again = true;
  for (int round = 0; again && round <= irix_PTHREAD_DESTRUCTOR_ITERATIONS; round++) {
    again = false;
    for (pthread_key_t key = 0; key < PTHREAD_KEYS_MAX; key++) {
      void *value = isLive[key] ? pthread_getspecific(key) : nullptr;
      if (!value)
        continue;
      pthread_setspecific(key, nullptr);
      if (destructors[key] && round < irix_PTHREAD_DESTRUCTOR_ITERATIONS)
        again = true, destructors[key](value);
    }
  }
}
