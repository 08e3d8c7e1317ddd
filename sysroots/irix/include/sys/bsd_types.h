/* The short names of BSD for unsigned types. */
#ifndef __IRIX_SYS_BSD_TYPES_H
#define __IRIX_SYS_BSD_TYPES_H

typedef unsigned char u_char, u_int8_t;
typedef unsigned short u_short, u_int16_t;
typedef unsigned int u_int, u_int32_t;
typedef unsigned long u_long;

#endif
