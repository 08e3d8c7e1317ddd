/* sigset_t. */
#ifndef __IRIX_INTERNAL_SIGSET_H
#define __IRIX_INTERNAL_SIGSET_H

/* measured; sourced (GNAT, mogrix) for n32 and n64. Signal n is bit n - 1. */
typedef struct {
  unsigned int __bits[4];
} sigset_t;

#endif
