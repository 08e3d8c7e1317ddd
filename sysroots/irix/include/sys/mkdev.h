/* The two parts of a device's number. */
#ifndef __IRIX_SYS_MKDEV_H
#define __IRIX_SYS_MKDEV_H

#include <sys/types.h>

/* measured; sourced (Rust's libc) for n32 */
#define major(device) ((major_t)((device) >> 18 & 0x1ff))
#define minor(device) ((minor_t)((device) & 0x3ffff))
#define makedev(kind, unit) ((dev_t)(kind) << 18 | ((dev_t)(unit) & 0x3ffff))

#endif
