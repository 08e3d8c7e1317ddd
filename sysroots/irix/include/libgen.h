/* Splitting paths. These are in libgen, not libc. */
#ifndef __IRIX_LIBGEN_H
#define __IRIX_LIBGEN_H

#include <internal/base.h>

__IRIX_BEGIN_C

char *basename(char *);
char *dirname(char *);

__IRIX_END_C

#endif
