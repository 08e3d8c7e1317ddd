// IRIX has two: code built without _SGI_MP_SOURCE reads the global, other code its thread's.
#include "compat.h"

extern int errno;
int *__oserror(void);

void __xtc_set_errno(int number) { errno = *__oserror() = number; }

int __xtc_errno(void) { return *__oserror(); }
