/* Matching file names. */
#ifndef __IRIX_FNMATCH_H
#define __IRIX_FNMATCH_H

#include <internal/base.h>

/* measured */
#define FNM_PATHNAME 1
#define FNM_PERIOD 2
#define FNM_NOESCAPE 4
#define FNM_NOMATCH (-2)

__IRIX_BEGIN_C

int fnmatch(const char *, const char *, int);

__IRIX_END_C

#endif
