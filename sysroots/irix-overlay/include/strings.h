#ifndef __XTC_STRINGS_H
#define __XTC_STRINGS_H

#include <xtc/prelude.h>

#include_next <strings.h>

#if __XTC_EXTENSIONS
__XTC_BEGIN_C
int ffsl(long);
__extension__ int ffsll(long long);
__XTC_END_C

#include <xlocale.h>
#endif

#endif
