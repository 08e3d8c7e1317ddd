/* What every header needs. These names are ours: SGI's headers do not have them. */
#ifndef __IRIX_INTERNAL_BASE_H
#define __IRIX_INTERNAL_BASE_H

#include <sgidefs.h>
#include <standards.h>

/* n32 and n64 describe the libc of IRIX 6.5.22, o32 the older one that can be run and measured. */
#define __IRIX_LIBC_6_5 (_MIPS_SIM != _ABIO32)

#ifdef __cplusplus
#define __IRIX_BEGIN_C extern "C" {
#define __IRIX_END_C }
#else
#define __IRIX_BEGIN_C
#define __IRIX_END_C
#endif

/* sourced (qemu-irix, mogrix). File offsets and counts are 32 bits wide in o32 alone. */
#if _MIPS_SIM == _ABIN32
typedef long long __irix_off_t;
typedef unsigned long long __irix_count_t;
#else
typedef long __irix_off_t;
typedef unsigned long __irix_count_t;
#endif

/* The guard is also that of clang's <stddef.h>. */
#ifndef _SIZE_T
#define _SIZE_T
typedef __SIZE_TYPE__ size_t;
#endif

#ifndef NULL
#ifdef __cplusplus
#define NULL __null
#else
#define NULL ((void *)0)
#endif
#endif

#endif
