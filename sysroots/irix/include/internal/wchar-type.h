/* wchar_t. */
#ifndef __IRIX_INTERNAL_WCHAR_TYPE_H
#define __IRIX_INTERNAL_WCHAR_TYPE_H

/* sourced (GCC). As on IRIX, C++ gets the typedef too unless _WCHAR_T is defined. */
#ifndef _WCHAR_T
#define _WCHAR_T
#if _MIPS_SZLONG == 32
typedef long wchar_t;
#else
typedef int wchar_t;
#endif
#endif

#endif
