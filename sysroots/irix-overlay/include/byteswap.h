/* GNU's names. IRIX has no such header. */
#ifndef __XTC_BYTESWAP_H
#define __XTC_BYTESWAP_H

#define bswap_16(x) __builtin_bswap16(x)
#define bswap_32(x) __builtin_bswap32(x)
#define bswap_64(x) __builtin_bswap64(x)

#endif
