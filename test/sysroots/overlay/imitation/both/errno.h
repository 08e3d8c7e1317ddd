/* errno is the global unless the program asks for the thread's. */
#ifndef _MOCK_ERRNO_H
#define _MOCK_ERRNO_H

#include <core/errno.h>

#if !defined(_SGI_MP_SOURCE)
#undef errno
#endif

#endif
