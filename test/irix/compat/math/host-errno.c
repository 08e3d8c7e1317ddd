// The compatibility library's own version needs IRIX's libc.
#include "compat.h"
#include <errno.h>

void __xtc_set_errno(int number) { errno = number; }
