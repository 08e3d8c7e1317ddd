#ifdef __XTC_READING_WIDE
#include_next <wchar.h>
#else
#include <xtc/wide.h>
#endif
