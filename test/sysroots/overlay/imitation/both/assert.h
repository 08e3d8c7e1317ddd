/* A guard, which keeps a second inclusion from seeing NDEBUG. */
#ifndef _MOCK_ASSERT_H
#define _MOCK_ASSERT_H

#include <core/assert.h>

#endif
