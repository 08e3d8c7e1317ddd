/* The types of POSIX. */
#ifndef __IRIX_SYS_TYPES_H
#define __IRIX_SYS_TYPES_H

#include <internal/base.h>
#include <internal/int-types.h>
#include <internal/pthread-types.h>
#include <internal/time-types.h>

/* measured; sourced (qemu-irix, mogrix) for n32 and n64 */
typedef __irix_off_t off_t;
typedef __INT64_TYPE__ off64_t;
typedef __irix_off_t blkcnt_t;
typedef __irix_count_t ino_t;
typedef __irix_count_t fsblkcnt_t;
typedef __irix_count_t fsfilcnt_t;
typedef long blksize_t;
typedef unsigned int dev_t;
typedef unsigned int mode_t;
typedef unsigned int nlink_t;
typedef unsigned int useconds_t;
typedef int pid_t;
typedef int uid_t;
typedef int gid_t;
typedef int id_t;
typedef int key_t;
#if _MIPS_SZLONG == 64
typedef long ssize_t;
#else
typedef int ssize_t;
#endif

typedef char *caddr_t;

typedef unsigned int major_t;
typedef unsigned int minor_t;

#if _SGIAPI
#include <sys/bsd_types.h>
typedef unsigned char uchar_t;
typedef unsigned short ushort, ushort_t;
typedef unsigned int uint, uint_t;
typedef unsigned long ulong, ulong_t;
typedef __irix_off_t daddr_t;
#endif

#endif
