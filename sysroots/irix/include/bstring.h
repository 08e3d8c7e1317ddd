/* SGI's name for the byte functions of BSD. */
#ifndef __IRIX_BSTRING_H
#define __IRIX_BSTRING_H

#include <strings.h>

__IRIX_BEGIN_C
void blkclr(void *, size_t);
__IRIX_END_C

#endif
