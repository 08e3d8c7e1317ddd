/* Fixed-width integers. There is no <stdint.h>, and no limit, format or conversion here. */
#ifndef __IRIX_INTTYPES_H
#define __IRIX_INTTYPES_H

#include <internal/base.h>
#include <internal/int-types.h>

#endif
