#ifndef __XTC_UNISTD_H
#define __XTC_UNISTD_H

#include <xtc/prelude.h>

#include_next <unistd.h>

#if !defined(_SC_NPROCESSORS_ONLN) && defined(_SC_NPROC_ONLN)
#define _SC_NPROCESSORS_ONLN _SC_NPROC_ONLN
#endif
#if !defined(_SC_NPROCESSORS_CONF) && defined(_SC_NPROC_CONF)
#define _SC_NPROCESSORS_CONF _SC_NPROC_CONF
#endif

__XTC_BEGIN_C
void _exit(int) __XTC_NORETURN;
int getentropy(void *, size_t);
__XTC_END_C

#endif
