/* Brings in <sys/select.h>, and through it <string.h>. */
#ifndef _MOCK_SYS_TYPES_H
#define _MOCK_SYS_TYPES_H

#include <core/sys/types.h>

#if _SGIAPI
typedef enum { B_FALSE, B_TRUE } boolean_t;
typedef unsigned char unchar;
#include <sys/select.h>
#endif

#endif
