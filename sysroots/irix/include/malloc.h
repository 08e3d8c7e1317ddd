/* System V's name for part of <stdlib.h>. */
#ifndef __IRIX_MALLOC_H
#define __IRIX_MALLOC_H

#include <stdlib.h>

#endif
