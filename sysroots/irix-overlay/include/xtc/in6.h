/* The well-known IPv6 addresses, and tests for the kinds of address. */
#ifndef __XTC_IN6_H
#define __XTC_IN6_H

/* clang-format off */
#define IN6ADDR_ANY_INIT {{0}}
#define IN6ADDR_LOOPBACK_INIT {{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}}
/* clang-format on */

__XTC_BEGIN_C
extern const struct in6_addr in6addr_any, in6addr_loopback;
__XTC_END_C

#define __XTC_IN6_STARTS(address, bytes) (!__builtin_memcmp(address, bytes, sizeof bytes - 1))
#define __XTC_IN6_TOP(address) ((address)->s6_addr[0] << 8 | (address)->s6_addr[1])
#define __XTC_ZEROS "\0\0\0\0\0"

#define IN6_ARE_ADDR_EQUAL(a, b) (!__builtin_memcmp(a, b, 16))
#define IN6_IS_ADDR_UNSPECIFIED(a) __XTC_IN6_STARTS(a, __XTC_ZEROS __XTC_ZEROS __XTC_ZEROS "\0")
#define IN6_IS_ADDR_LOOPBACK(a) __XTC_IN6_STARTS(a, __XTC_ZEROS __XTC_ZEROS __XTC_ZEROS "\1")
#define IN6_IS_ADDR_V4MAPPED(a) __XTC_IN6_STARTS(a, __XTC_ZEROS __XTC_ZEROS "\377\377")
#define IN6_IS_ADDR_MULTICAST(a) ((a)->s6_addr[0] == 0xff)
#define IN6_IS_ADDR_V4COMPAT(a)                                                                    \
  (__XTC_IN6_STARTS(a, __XTC_ZEROS __XTC_ZEROS "\0\0") && !IN6_IS_ADDR_UNSPECIFIED(a) &&           \
   !IN6_IS_ADDR_LOOPBACK(a))
#define IN6_IS_ADDR_MC_NODELOCAL(a) ((__XTC_IN6_TOP(a) & 0xff0f) == 0xff01)
#define IN6_IS_ADDR_MC_LINKLOCAL(a) ((__XTC_IN6_TOP(a) & 0xff0f) == 0xff02)
#define IN6_IS_ADDR_MC_SITELOCAL(a) ((__XTC_IN6_TOP(a) & 0xff0f) == 0xff05)
#define IN6_IS_ADDR_MC_ORGLOCAL(a) ((__XTC_IN6_TOP(a) & 0xff0f) == 0xff08)
#define IN6_IS_ADDR_MC_GLOBAL(a) ((__XTC_IN6_TOP(a) & 0xff0f) == 0xff0e)
#define IN6_IS_ADDR_LINKLOCAL(a) ((__XTC_IN6_TOP(a) & 0xffc0) == 0xfe80)
#define IN6_IS_ADDR_SITELOCAL(a) ((__XTC_IN6_TOP(a) & 0xffc0) == 0xfec0)

#endif
