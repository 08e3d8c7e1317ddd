/* A function that may be absent at run time. */
#ifndef _MOCK_NETDB_H
#define _MOCK_NETDB_H

int mock_getaddrinfo(void);
#pragma optional mock_getaddrinfo

#endif
