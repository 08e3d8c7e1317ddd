#ifndef __XTC_LIMITS_H
#define __XTC_LIMITS_H

#include <xtc/prelude.h>

#include_next <limits.h>

/* POSIX and X/Open modes hide these. */
#if __XTC_EXTENSIONS
#ifndef PATH_MAX
#define PATH_MAX 1024
#endif
#ifndef NAME_MAX
#define NAME_MAX 255
#endif

/* IRIX predates these. */
#ifndef _POSIX_HOST_NAME_MAX
#define HOST_NAME_MAX 255
#define _POSIX_HOST_NAME_MAX 255
#define _POSIX_SYMLINK_MAX 255
#define _POSIX_SYMLOOP_MAX 8
#define _XOPEN_NAME_MAX 255
#define _XOPEN_PATH_MAX 1024
#endif
#endif

#endif
