/* Common definitions. Clang's own comes first; this one, like IRIX's, has no max_align_t. */
#ifndef __IRIX_STDDEF_H
#define __IRIX_STDDEF_H

#include <internal/base.h>
#include <internal/wchar-type.h>

#ifndef _PTRDIFF_T
#define _PTRDIFF_T
typedef __PTRDIFF_TYPE__ ptrdiff_t;
#endif

#define offsetof(type, member) __builtin_offsetof(type, member)

#endif
