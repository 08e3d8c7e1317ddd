/* No struct timespec in the oldest modes. */
#ifndef _MOCK_TIME_H
#define _MOCK_TIME_H

#include <sys/types.h>
#if _POSIX93
#include <sys/timespec.h>
#endif

#include <core/time.h>

#endif
