#ifndef __XTC_ARPA_INET_H
#define __XTC_ARPA_INET_H

#include <xtc/prelude.h>

#include <netinet/in.h>

/* Whether IRIX declares these depends on the release and the mode. */
#pragma push_macro("inet_ntop")
#pragma push_macro("inet_pton")
#define inet_ntop __irix_inet_ntop
#define inet_pton __irix_inet_pton
#include_next <arpa/inet.h>
#pragma pop_macro("inet_ntop")
#pragma pop_macro("inet_pton")

__XTC_BEGIN_C
const char *inet_ntop(int, const void *__restrict, char *__restrict, socklen_t);
int inet_pton(int, const char *__restrict, void *__restrict);
__XTC_END_C

#endif
