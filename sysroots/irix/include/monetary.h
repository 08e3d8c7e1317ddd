/* Formatting sums of money. */
#ifndef __IRIX_MONETARY_H
#define __IRIX_MONETARY_H

#include <sys/types.h>

__IRIX_BEGIN_C
ssize_t strfmon(char *, size_t, const char *, ...);
__IRIX_END_C

#endif
