#include "compat.h"

#include <stdlib.h>

extern void *__dso_handle __attribute__((visibility("hidden")));
int __cxa_atexit(void (*function)(void *), void *argument, void *object);

// Each object has its own copy, so that dlclose runs what a library registered.
XTC_API int atexit(void (*function)(void)) {
  return __cxa_atexit((void (*)(void *))function, NULL, &__dso_handle);
}
