/* What <wchar.h> and <wctype.h> share. */
#ifndef __XTC_WINT_H
#define __XTC_WINT_H

#include <xtc/prelude.h>

#include <stddef.h>

#ifndef _WINT_T
#define _WINT_T
typedef __WINT_TYPE__ wint_t;
#endif

#undef WEOF
#define WEOF ((wint_t)(-1))

#endif
