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

#if _SGIAPI
typedef unsigned char u_char, uchar_t, u_int8_t;
typedef unsigned short u_short, ushort, ushort_t, u_int16_t;
typedef unsigned int u_int, uint, uint_t, u_int32_t;
typedef unsigned long u_long, ulong, ulong_t;
#endif

#endif
