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
#endif

#endif
