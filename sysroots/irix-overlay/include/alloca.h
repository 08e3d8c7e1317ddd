/* Replaces the sysroot's header, which declares MIPSpro's intrinsic. */
#ifndef __XTC_ALLOCA_H
#define __XTC_ALLOCA_H

#include <stddef.h>

#undef alloca
#define alloca(size) __builtin_alloca(size)

#endif
