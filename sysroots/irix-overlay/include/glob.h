#ifndef __XTC_GLOB_H
#define __XTC_GLOB_H

#include <xtc/prelude.h>

#pragma push_macro("glob")
#define glob __irix_glob
#include_next <glob.h>
#pragma pop_macro("glob")

/* IRIX's can succeed with no match. */
__XTC_BEGIN_C
int glob(const char *, int, int (*)(const char *, int), glob_t *) __XTC_WRAPPED(glob);
__XTC_END_C

#endif
