/* The 64-bit integers, as the compiler has them. In n64 the sysroot's may be long or long long. */
#ifndef __XTC_INT64_H
#define __XTC_INT64_H

typedef __INT64_TYPE__ int64_t;
typedef __UINT64_TYPE__ uint64_t;
typedef __INTMAX_TYPE__ intmax_t;
typedef __UINTMAX_TYPE__ uintmax_t;

#endif
