/* Refuses C89, and has casts for constants. */
#ifndef _MOCK_STDINT_H
#define _MOCK_STDINT_H

#ifndef __c99
#error "C99 only"
#endif

#include <inttypes.h>

#endif
