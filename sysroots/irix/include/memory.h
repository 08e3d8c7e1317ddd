/* System V's name for part of <string.h>. */
#ifndef __IRIX_MEMORY_H
#define __IRIX_MEMORY_H

#include <string.h>

#endif
