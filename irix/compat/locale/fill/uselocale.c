#include "compat.h"
#include "lock.h"

#include <locale.h>
#include <stdatomic.h>
#include <stdbool.h>

#pragma weak pthread_key_create
#pragma weak pthread_getspecific
#pragma weak pthread_setspecific

static locale_t without_threads;
static pthread_key_t key;
static atomic_bool has_key;

static locale_t get(void) { return has_key ? pthread_getspecific(key) : without_threads; }

// Returns 0 or an error number.
static int set(locale_t locale) {
  static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
  if (!pthread_key_create) {
    without_threads = locale;
    return 0;
  }
  int error = 0;
  if (!has_key) {
    lock(&mutex);
    if (!has_key && !(error = pthread_key_create(&key, NULL)))
      has_key = true;
    unlock(&mutex);
  }
  return error ? error : pthread_setspecific(key, locale);
}

XTC_SHARED locale_t uselocale(locale_t locale) {
  locale_t previous = get();
  int error = locale ? set(locale) : 0;
  if (error) {
    __xtc_set_errno(error);
    return NULL;
  }
  return previous ? previous : LC_GLOBAL_LOCALE;
}
