/* IRIX's <sys/endian.h> has these four, with the same values. */
#ifndef BYTE_ORDER
#define LITTLE_ENDIAN 1234
#define BIG_ENDIAN 4321
#define PDP_ENDIAN 3412
#define BYTE_ORDER BIG_ENDIAN
#endif
