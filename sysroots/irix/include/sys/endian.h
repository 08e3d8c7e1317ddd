/* The order of bytes. */
#ifndef __IRIX_SYS_ENDIAN_H
#define __IRIX_SYS_ENDIAN_H

#ifndef BYTE_ORDER
#define LITTLE_ENDIAN 1234
#define BIG_ENDIAN 4321
#define PDP_ENDIAN 3412
#define BYTE_ORDER BIG_ENDIAN
#endif

#endif
