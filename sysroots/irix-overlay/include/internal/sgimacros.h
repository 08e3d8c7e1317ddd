/* Only releases from about 6.5.18 have this header. */
#if __has_include_next(<internal/sgimacros.h>)
#include_next <internal/sgimacros.h>
#endif

/* With __c99 it maps __restrict to restrict, which C++ lacks. */
#undef __restrict

/* Programs use this one when they declare a function of libc themselves. */
#ifndef __SGI_LIBC_NAMESPACE_QUALIFIER
#define __SGI_LIBC_NAMESPACE_QUALIFIER
#endif

/* libc++ expects the C library in the global namespace. */
#if defined(__cplusplus) && defined(__SGI_LIBC_BEGIN_NAMESPACE_STD)
#undef __SGI_LIBC_BEGIN_NAMESPACE_STD
#undef __SGI_LIBC_END_NAMESPACE_STD
#undef __SGI_LIBC_NAMESPACE_QUALIFIER
#undef __SGI_LIBC_USING_FROM_STD
#define __SGI_LIBC_BEGIN_NAMESPACE_STD
#define __SGI_LIBC_END_NAMESPACE_STD
#define __SGI_LIBC_NAMESPACE_QUALIFIER
#define __SGI_LIBC_USING_FROM_STD(...)
#endif
