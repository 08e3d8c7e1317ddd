#ifndef __XTC_CTYPE_H
#define __XTC_CTYPE_H

#include <xtc/prelude.h>

#include_next <ctype.h>

/* Absent, a macro or a function, depending on the release. */
#undef isblank

__XTC_BEGIN_C
int isblank(int);
__XTC_END_C

#if __XTC_EXTENSIONS
#include <xlocale.h>
#endif

#endif
