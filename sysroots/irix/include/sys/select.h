/* Waiting on sets of descriptors. */
#ifndef __IRIX_SYS_SELECT_H
#define __IRIX_SYS_SELECT_H

#include <internal/timeval.h>
#include <sys/types.h>

#ifndef FD_SETSIZE
#define FD_SETSIZE 1024
#endif

/* sourced (mogrix): words of 32 bits.
   guessed: for n64, words as wide as long */
typedef unsigned long fd_mask;
#define NFDBITS _MIPS_SZLONG

typedef struct fd_set {
  fd_mask fds_bits[(FD_SETSIZE + NFDBITS - 1) / NFDBITS];
} fd_set;

#define __IRIX_FD_BIT(fd) ((fd_mask)1 << ((fd) % NFDBITS))
#define FD_CLR(fd, set) ((void)((set)->fds_bits[(fd) / NFDBITS] &= ~__IRIX_FD_BIT(fd)))
#define FD_ISSET(fd, set) (((set)->fds_bits[(fd) / NFDBITS] & __IRIX_FD_BIT(fd)) != 0)
#define FD_SET(fd, set) ((void)((set)->fds_bits[(fd) / NFDBITS] |= __IRIX_FD_BIT(fd)))
#define FD_ZERO(set) ((void)__builtin_memset(set, 0, sizeof(fd_set)))

__IRIX_BEGIN_C

int select(int, fd_set *, fd_set *, fd_set *, struct timeval *);

__IRIX_END_C

#endif
