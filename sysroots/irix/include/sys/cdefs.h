/* What the headers of BSD programs use to declare functions. */
#ifndef __IRIX_SYS_CDEFS_H
#define __IRIX_SYS_CDEFS_H

#include <internal/base.h>

#define __BEGIN_DECLS __IRIX_BEGIN_C
#define __END_DECLS __IRIX_END_C
#define __P(parameters) parameters
#define __CONCAT(left, right) left##right
#define __STRING(text) #text

#endif
