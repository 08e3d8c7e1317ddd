/* A keyword that C++ lacks, and a namespace that libc++ does not expect. */
#ifndef _MOCK_INTERNAL_SGIMACROS_H
#define _MOCK_INTERNAL_SGIMACROS_H

#ifdef __c99
#define __restrict restrict
#endif

#ifdef __cplusplus
#define __SGI_LIBC_BEGIN_NAMESPACE_STD namespace std {
#define __SGI_LIBC_END_NAMESPACE_STD }
#else
#define __SGI_LIBC_BEGIN_NAMESPACE_STD
#define __SGI_LIBC_END_NAMESPACE_STD
#endif

#endif
