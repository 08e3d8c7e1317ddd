/* The system's audit trail. */
#ifndef __IRIX_SAT_H
#define __IRIX_SAT_H

#include <sys/types.h>

__IRIX_BEGIN_C
int satsetid(uid_t);
__IRIX_END_C

#endif
