#include "resolver.h"
#include "compat.h"

XTC_SHARED pthread_mutex_t __xtc_resolver_lock = PTHREAD_MUTEX_INITIALIZER;
