/* Declares another compiler's intrinsic. */
#ifndef _MOCK_ALLOCA_H
#define _MOCK_ALLOCA_H

void *__builtin_alloca(unsigned short);
#define alloca(size) __builtin_alloca(size)

#endif
