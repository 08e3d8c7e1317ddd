#ifdef __XTC_READING_WIDE
#include_next <wctype.h>
#else
#define __XTC_WCTYPE_FIRST
#include <xtc/wide.h>
#endif
