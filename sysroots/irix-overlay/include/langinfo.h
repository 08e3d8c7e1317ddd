#ifndef __XTC_LANGINFO_H
#define __XTC_LANGINFO_H

#include <xtc/prelude.h>

#pragma push_macro("nl_langinfo")
#define nl_langinfo __irix_nl_langinfo
#include_next <langinfo.h>
#pragma pop_macro("nl_langinfo")
#include <xlocale.h>

__XTC_BEGIN_C
char *nl_langinfo(nl_item) __XTC_WRAPPED(nl_langinfo);
char *nl_langinfo_l(nl_item, locale_t);
__XTC_END_C

#endif
