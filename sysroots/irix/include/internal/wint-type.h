/* What <wchar.h> and <wctype.h> share. */
#ifndef __IRIX_INTERNAL_WINT_TYPE_H
#define __IRIX_INTERNAL_WINT_TYPE_H

#include <internal/base.h>
#include <internal/wchar-type.h>

/* sourced (GCC) */
#ifndef _WINT_T
#define _WINT_T
#if _MIPS_SZLONG == 32
typedef long wint_t;
#else
typedef int wint_t;
#endif
#endif

#define WEOF ((wint_t)(-1))

#endif
