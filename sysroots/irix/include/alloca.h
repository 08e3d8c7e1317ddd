/* Allocation on the stack. */
#ifndef __IRIX_ALLOCA_H
#define __IRIX_ALLOCA_H

#define alloca(size) __builtin_alloca(size)

#endif
