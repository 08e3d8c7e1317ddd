/* The addresses of local sockets. */
#ifndef __IRIX_SYS_UN_H
#define __IRIX_SYS_UN_H

#include <sys/socket.h>

/* sourced (qemu-irix, mogrix) */
struct sockaddr_un {
  sa_family_t sun_family;
  char sun_path[108];
};

#endif
