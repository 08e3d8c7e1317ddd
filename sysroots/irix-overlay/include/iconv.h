#ifndef __XTC_ICONV_H
#define __XTC_ICONV_H

#include <xtc/prelude.h>

#pragma push_macro("iconv")
#pragma push_macro("iconv_open")
#define iconv __irix_iconv
#define iconv_open __irix_iconv_open
#include_next <iconv.h>
#pragma pop_macro("iconv")
#pragma pop_macro("iconv_open")

__XTC_BEGIN_C
size_t iconv(iconv_t, char **__restrict, size_t *__restrict, char **__restrict, size_t *__restrict);
/* It takes the usual names of character sets, as well as IRIX's own. */
iconv_t iconv_open(const char *, const char *) __XTC_WRAPPED(iconv_open);
__XTC_END_C

#endif
