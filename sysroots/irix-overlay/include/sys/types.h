#ifndef __XTC_SYS_TYPES_H
#define __XTC_SYS_TYPES_H

#include <xtc/prelude.h>

#define __XTC_READING_TYPES
#if _MIPS_SZLONG == 64
#include <xtc/int64.h>
#pragma push_macro("int64_t")
#pragma push_macro("uint64_t")
#pragma push_macro("intmax_t")
#pragma push_macro("uintmax_t")
#define int64_t __irix_int64_t
#define uint64_t __irix_uint64_t
#define intmax_t __irix_intmax_t
#define uintmax_t __irix_uintmax_t
#include_next <sys/types.h>
#pragma pop_macro("int64_t")
#pragma pop_macro("uint64_t")
#pragma pop_macro("intmax_t")
#pragma pop_macro("uintmax_t")
#else
#include_next <sys/types.h>
#endif
#undef __XTC_READING_TYPES

/* IRIX has the members that these describe, but the first name only in late X/Open 5 modes. */
typedef long suseconds_t;
typedef long blksize_t;

/* A program that asks for POSIX and for the rest expects both. */
#if defined(_GNU_SOURCE) || defined(_BSD_SOURCE) || defined(_DEFAULT_SOURCE)
#include <sys/bsd_types.h>
#endif
#if __XTC_EXTENSIONS
typedef __UINT64_TYPE__ u_int64_t;

/* Programs expect this here. Without it, `#if BYTE_ORDER == LITTLE_ENDIAN` would be true. */
#include <xtc/byte-order.h>
#endif

#endif
