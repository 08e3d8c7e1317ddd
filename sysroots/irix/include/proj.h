/* The projects that IRIX charges a user's processes to. */
#ifndef __IRIX_PROJ_H
#define __IRIX_PROJ_H

#include <unistd.h>

__IRIX_BEGIN_C
prid_t getdfltprojuser(const char *);
__IRIX_END_C

#endif
