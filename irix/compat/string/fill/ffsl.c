#include "compat.h"

#include <strings.h>

XTC_API int ffsl(long bits) { return __builtin_ffsl(bits); }
XTC_API int ffsll(long long bits) { return __builtin_ffsll(bits); }
