#include "compat.h"

#include <ctype.h>

XTC_API int(isblank)(int c) { return c == ' ' || c == '\t'; }
