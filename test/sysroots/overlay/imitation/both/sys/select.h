/* Reached from <sys/types.h>, and without select or struct timeval. */
#ifndef _MOCK_SYS_SELECT_H
#define _MOCK_SYS_SELECT_H

#include <sys/types.h>
#if _SGIAPI
#include <string.h>
#endif

#include <core/sys/select.h>

#endif
