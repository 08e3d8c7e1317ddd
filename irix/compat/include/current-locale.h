// What the library's own functions need to know of the calling thread's locale.
#pragma once

#include <stdbool.h>

// Whether uselocale has put the thread in the "C" locale, whatever setlocale says.
bool __xtc_uses_c_locale(void);

// The decimal point.
int __xtc_radix(void);
