#include "compat.h"

#include <wctype.h>

XTC_API int(iswblank)(wint_t c) { return c == L' ' || c == L'\t'; }
