#include "current-locale.h"

#include <locale.h>
#include <stddef.h>

// Absent unless something in the process can call it.
#pragma weak uselocale

bool __xtc_uses_c_locale(void) { return uselocale && uselocale(NULL) != LC_GLOBAL_LOCALE; }

int __xtc_radix(void) {
  return __xtc_uses_c_locale() ? '.' : (unsigned char)*localeconv()->decimal_point;
}
