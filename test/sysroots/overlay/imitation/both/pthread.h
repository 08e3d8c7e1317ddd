/* Too few braces, and a way for roundup to reach libc++'s source. */
#ifndef _MOCK_PTHREAD_H
#define _MOCK_PTHREAD_H

#include <core/pthread.h>
#include <sys/param.h>

#undef PTHREAD_MUTEX_INITIALIZER
#undef PTHREAD_COND_INITIALIZER
#undef PTHREAD_RWLOCK_INITIALIZER
#define PTHREAD_MUTEX_INITIALIZER {0}
#define PTHREAD_COND_INITIALIZER {0}
#define PTHREAD_RWLOCK_INITIALIZER {0}

#endif
