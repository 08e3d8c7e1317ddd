/* Requests to rld, which itself defines the function. */
#ifndef __IRIX_RLD_INTERFACE_H
#define __IRIX_RLD_INTERFACE_H

#include <internal/base.h>

/* guessed: the number of the request that finds the symbol at an address. Only the rld of 6.5 has
 * it. */
#define _RLD_DLADDR 14

__IRIX_BEGIN_C
void *_rld_new_interface(unsigned int, ...);
__IRIX_END_C

#endif
