/* Requests to sockets and interfaces. */
#ifndef __IRIX_NET_SOIOCTL_H
#define __IRIX_NET_SOIOCTL_H

#include <internal/base.h>

/* measured. A request holds the size of its structure, which is twice as large in n64. */
#if _MIPS_SZPTR == 64
#define SIOCGIFCONF 0xc0106914
#else
#define SIOCGIFCONF 0xc0086914
#endif
#define SIOCGIFFLAGS 0xc0206911

/* guessed: the numbers of 4.3BSD, which the two above have */
#define SIOCGIFADDR 0xc020690d
#define SIOCGIFDSTADDR 0xc020690f
#define SIOCGIFBRDADDR 0xc0206917
#define SIOCGIFNETMASK 0xc0206919
#define SIOCATMARK 0x40047307

#endif
