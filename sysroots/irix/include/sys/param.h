/* The miscellany of BSD. */
#ifndef __IRIX_SYS_PARAM_H
#define __IRIX_SYS_PARAM_H

#include <limits.h>
#include <sys/endian.h>
#include <sys/types.h>

#define MAXPATHLEN PATH_MAX
#define MAXHOSTNAMELEN 256
#define NBBY 8
#define DEV_BSIZE 512
#define HZ 100
#define NGROUPS NGROUPS_MAX
#define NODEV ((dev_t)(-1))

#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define howmany(x, unit) (((x) + (unit) - 1) / (unit))
/* As on IRIX, this collides with a function in libc++'s source. */
#define roundup(x, unit) (howmany(x, unit) * (unit))

#endif
