#ifndef __XTC_DIRENT_H
#define __XTC_DIRENT_H

#include <xtc/prelude.h>

#include_next <dirent.h>

/* The descriptor is the first member, whose name depends on the mode. */
#ifndef dirfd
#define dirfd(directory) (*(const int *)(directory))
#endif

#endif
